#pragma once

#include <condition_variable>
#include <deque>
#include <thread>

#include "base/os/work_folder.hpp"
#include "http/server.hpp"
#include "views/value.hpp"
#include "web/live/contest_cache.hpp"

namespace arbitro::web {

/// Reloads packages from their folders, and checks and stores uploaded ones. It works on a
/// background thread, on one package at a time. Thread-safe.
class PackageLoader {
 public:
  struct Request {
    contest::Id contest = 0;
    contest::ContestProblem problem;  ///< For an upload, `package` is the path of the zip.
    contest::Id actor = 0;
    std::shared_ptr<TemporaryFolder> upload;  ///< Holds the zip. It is null for a reload.
    bool accepts_faults = false;  ///< A new version is stored even if `verify` finds faults in it.
  };

  struct State {
    bool is_under_way = false;
    std::string error;  ///< Why the last request failed; empty if it did not.
    views::Value news;  ///< What the last request changed; absent if it failed, or there was none.
  };

  PackageLoader(const SiteSetup& setup, db::Database& database, ContestCache& cache,
                http::Server& server);

  /// Throws a Denial if too many are waiting, or an upload would overtake another for the problem.
  void request(Request request);
  /// Returns the state of each of the contest's problems that has had a request, by slug.
  std::map<std::string, State> states_in(contest::Id contest);

 private:
  bool is_waiting(const Request& request) const;
  void work(const std::stop_token& stop);
  State load(const Request& request);

  const SiteSetup& setup_;
  db::Database& database_;
  ContestCache& cache_;
  http::Server& server_;
  std::mutex mutex_;
  std::condition_variable_any requested_;
  std::deque<Request> waiting_;
  std::map<contest::Id, std::map<std::string, State>> states_;
  std::jthread thread_;
};

}  // namespace arbitro::web
