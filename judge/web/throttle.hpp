#pragma once

#include <deque>
#include <map>
#include <mutex>

#include "base/text/translatable.hpp"
#include "contest/contest.hpp"
#include "views/value.hpp"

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

/// A rate limiter that makes events wait instead of refusing them, separately for each key. At 10 a
/// minute, 10 events may happen at once, and further ones get turns 6 s apart. Not thread-safe.
class Pacer {
 public:
  Pacer(contest::Rate rate, std::string what, Milliseconds longest_wait)
      : rate_(rate), what_(std::move(what)), longest_wait_(longest_wait) {}

  /// Returns how long an event for `key` would have to wait. Throws a Denial that states the limit
  /// if that is more than the longest wait.
  Milliseconds wait_for_turn(const std::string& key, Instant time) const;

  void take_turn(const std::string& key, Instant time);

  /// Gives one turn back.
  void forgive(const std::string& key);

 private:
  Milliseconds interval() const { return rate_.period / rate_.count; }

  contest::Rate rate_;
  std::string what_;
  Milliseconds longest_wait_;
  /// For each key, the time at which its events would be over if each lasted one interval.
  std::map<std::string, Instant> busy_until_;
  Instant swept_;
};

/// Words a rate, such as "10 logins in 1 min". `what` must be marked with translatable().
views::Phrase describe(const contest::Rate& rate, const std::string& what);

}  // namespace arbitro::web
