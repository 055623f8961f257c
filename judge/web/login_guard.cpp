#include "web/login_guard.hpp"

namespace arbitro::web {
namespace {

/// Proxies commonly give up on a response after a minute.
constexpr Milliseconds longest_login_delay = std::chrono::seconds(30);

contest::Rate per_minute(int count) { return {count, std::chrono::minutes(1)}; }

std::string name_key(const LoginAttempt& attempt) { return attempt.address + " " + attempt.name; }

std::string browser_key(const LoginAttempt& attempt) {
  return name_key(attempt) + " " + attempt.browser;
}

}  // namespace

LoginGuard::LoginGuard(const LoginLimits& limits)
    : browsers_(per_minute(limits.failures_per_name), translatable("failed logins for one name")),
      known_browsers_(per_minute(limits.failures_per_name),
                      translatable("failed logins for one name")),
      names_(per_minute(limits.failures_per_name),
             translatable("failed logins for one name from one address"), longest_login_delay),
      addresses_(per_minute(limits.failures_per_address),
                 translatable("failed logins from one address"), longest_login_delay) {}

Milliseconds LoginGuard::count(const LoginAttempt& attempt) {
  if (attempt.is_known_browser) {
    known_browsers_.count(attempt.name, attempt.time);
    return {};
  }
  // Every limit is checked before a turn is taken. If refused attempts took turns, they would push
  // the owner's turn further away.
  const std::scoped_lock lock(mutex_);
  const Milliseconds delay = std::max(addresses_.wait_for_turn(attempt.address, attempt.time),
                                      names_.wait_for_turn(name_key(attempt), attempt.time));
  browsers_.count(browser_key(attempt), attempt.time);
  addresses_.take_turn(attempt.address, attempt.time);
  names_.take_turn(name_key(attempt), attempt.time);
  return delay;
}

void LoginGuard::forgive(const LoginAttempt& attempt) {
  if (attempt.is_known_browser) {
    known_browsers_.forgive(attempt.name);
    return;
  }
  const std::scoped_lock lock(mutex_);
  browsers_.forgive(browser_key(attempt));
  addresses_.forgive(attempt.address);
  names_.forgive(name_key(attempt));
}

}  // namespace arbitro::web
