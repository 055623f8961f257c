#pragma once

#include <deque>
#include <map>
#include <mutex>

#include "contest/contest.hpp"

namespace arbitro::web {

/// Holds each key to a rate. Safe from any thread.
class Throttle {
 public:
  /// `what` is in the plural, as in "logins for one name".
  Throttle(contest::Rate rate, std::string what) : rate_(rate), what_(std::move(what)) {}

  /// Counts one more, or throws a Denial that names the limit.
  void count(const std::string& key, Instant time);

  /// Takes back the last that was counted.
  void forgive(const std::string& key);

 private:
  contest::Rate rate_;
  std::string what_;
  std::mutex mutex_;
  std::map<std::string, std::deque<Instant>> recent_;
  Instant swept_;
};

/// "10 submissions in 1 min".
std::string describe(const contest::Rate& rate, const std::string& what);

}  // namespace arbitro::web
