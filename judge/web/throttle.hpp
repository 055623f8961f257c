#pragma once

#include <deque>
#include <map>
#include <mutex>

#include "contest/contest.hpp"

namespace arbitro::web {

/// A sliding-window rate limiter that counts events separately for each key. Thread-safe.
class Throttle {
 public:
  /// `what` names the counted events in error messages. It is plural, as in "logins for one name".
  Throttle(contest::Rate rate, std::string what) : rate_(rate), what_(std::move(what)) {}

  /// Records one event for `key`. If the key has reached its limit, throws a Denial that states the
  /// limit instead.
  void count(const std::string& key, Instant time);

  /// Removes the most recent event recorded for `key`, so that it does not count towards the limit.
  void forgive(const std::string& key);

 private:
  contest::Rate rate_;
  std::string what_;
  std::mutex mutex_;
  std::map<std::string, std::deque<Instant>> recent_;
  Instant swept_;
};

/// Formats a rate as text, such as "10 submissions in 1 min".
std::string describe(const contest::Rate& rate, const std::string& what);

}  // namespace arbitro::web
