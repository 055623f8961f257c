#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

#include "web/live_state.hpp"

namespace arbitro::web {

/// Reloads problem packages on a background thread, one at a time. Thread-safe.
class Reloader {
 public:
  struct State {
    bool is_under_way = false;
    bool failed = false;
    std::string account;  ///< A message about the last reload; empty if there has been none.
  };

  Reloader(const SiteSetup& setup, LiveState& live, http::Server& server);

  void request(const contest::ContestProblem& problem);
  State state_of(const std::string& slug);

 private:
  void work(const std::stop_token& stop);
  State reload(const contest::ContestProblem& problem);

  const SiteSetup& setup_;
  LiveState& live_;
  http::Server& server_;
  std::mutex mutex_;
  std::condition_variable_any requested_;
  std::deque<contest::ContestProblem> waiting_;
  std::map<std::string, State> states_;
  std::jthread thread_;
};

}  // namespace arbitro::web
