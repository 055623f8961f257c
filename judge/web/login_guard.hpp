// Slows the guessing of passwords, without locking the owner of an account out.
//
// In a contest hall, a guesser and the owner share one address, so a refusal by name and address
// would hit both. Instead, attempts beyond a limit take turns. Each is checked, but its answer is
// held back until its turn, whether the password was right or wrong. An attempt is refused only if
// its turn is too far away, which takes many guesses at once. A browser in which the owner has
// logged in before needs no turn.
#pragma once

#include "web/throttle.hpp"

namespace arbitro::web {

/// Each limit is a number of events in a minute, and is at least 1.
struct LoginLimits {
  int failures_per_name = 10;  ///< For one user name, from one address.
  int failures_per_address = 300;
  int registrations_per_address = 60;
};

struct LoginAttempt {
  std::string address;
  std::string name;     ///< The same text for all spellings of one user name.
  std::string browser;  ///< Tells browsers apart, though a guesser can change it at will.
  /// True if the browser has proved that it has logged in under this name before.
  bool is_known_browser = false;
  Instant time;
};

/// What checking a password adds to the response, whichever response the handler then gives.
struct LoginEffects {
  Milliseconds delay{};
  std::string browser_mark;  ///< If not empty, the proof to keep in the browser for later logins.
};

/// Thread-safe.
class LoginGuard {
 public:
  explicit LoginGuard(const LoginLimits& limits);

  /// Counts the attempt as a failure, and returns how long its answer must be held back. Throws a
  /// 429 Denial instead if the password must not be checked.
  Milliseconds count(const LoginAttempt& attempt);

  /// Undoes count(), for an attempt whose password was right.
  void forgive(const LoginAttempt& attempt);

 private:
  std::mutex mutex_;
  Throttle browsers_;
  Throttle known_browsers_;
  Pacer names_;
  Pacer addresses_;
};

}  // namespace arbitro::web
