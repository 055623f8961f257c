#include "web/permissions.hpp"

namespace arbitro::web {
namespace {

contest::Role least_role_for(Access access, const contest::Contest& contest) {
  switch (access) {
    case Access::anyone:
    case Access::registering:
      return contest::Role::visitor;
    case Access::overview:
    case Access::problems:
      return contest.registration ? contest::Role::visitor : contest::Role::contestant;
    case Access::standings:
      return contest.standings_for;
    case Access::events:
      return std::min(contest.standings_for, contest::Role::contestant);
    case Access::submitting:
    case Access::user:
      return contest::Role::contestant;
    case Access::admin:
      break;
  }
  return contest::Role::admin;
}

}  // namespace

Denial not_found(const std::string& what) {
  return {404, "not_found", "There is no such " + what + "."};
}

Denial bad_request(const std::string& message) { return {400, "bad_request", message}; }

Denial too_often(const std::string& rule, Milliseconds wait) {
  wait = std::max<Milliseconds>(std::chrono::ceil<std::chrono::seconds>(wait),
                                std::chrono::seconds(1));
  return {429, "rate_limited",
          "The limit is " + rule + ". Try again in " + format_long_duration(wait) + ".", wait};
}

std::optional<Denial> denial_of(Access access, contest::Role role, const contest::Contest& contest,
                                Instant time) {
  if (role < least_role_for(access, contest)) {
    if (role == contest::Role::visitor)
      return Denial(401, "unauthorized", "Log in, or send a token.");
    return Denial(403, "forbidden", "This is for admins only.");
  }
  if (access == Access::registering && !contest.registration)
    return Denial(403, "registration_closed", "The organisers make the accounts for this contest.");
  if (role == contest::Role::admin) return std::nullopt;
  const contest::Phase phase = contest::phase_at(contest, time);
  if ((access == Access::problems || access == Access::submitting) &&
      phase == contest::Phase::before)
    return Denial(403, "not_started", "The contest has not started.");
  if (access == Access::submitting && phase == contest::Phase::over && !contest.late_submissions)
    return Denial(403, "contest_over", "The contest is over, and takes no more submissions.");
  return std::nullopt;
}

}  // namespace arbitro::web
