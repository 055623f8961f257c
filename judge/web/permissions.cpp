#include "web/permissions.hpp"

namespace arbitro {
namespace {

Role least_role_for(Access access, const Contest& contest) {
  switch (access) {
    case Access::anyone:
    case Access::registering:
      return Role::visitor;
    case Access::overview:
    case Access::problems:
      return contest.registration ? Role::visitor : Role::contestant;
    case Access::standings:
      return contest.standings_for;
    case Access::events:
      return std::min(contest.standings_for, Role::contestant);
    case Access::submitting:
    case Access::user:
      return Role::contestant;
    case Access::admin:
      break;
  }
  return Role::admin;
}

}  // namespace

Denial not_found(const std::string& what) {
  return {404, "not_found", "There is no such " + what + "."};
}

Denial bad_request(const std::string& message) { return {400, "bad_request", message}; }

Denial too_often(const std::string& rule, Span wait) {
  wait = std::max<Span>(std::chrono::ceil<std::chrono::seconds>(wait), std::chrono::seconds(1));
  return {429, "rate_limited", "The limit is " + rule + ". Try again in " + format_span(wait) + ".",
          wait};
}

std::optional<Denial> denial_of(Access access, Role role, const Contest& contest, Instant time) {
  if (role < least_role_for(access, contest)) {
    if (role == Role::visitor) return Denial(401, "unauthorized", "Log in, or send a token.");
    return Denial(403, "forbidden", "This is for admins only.");
  }
  if (access == Access::registering && !contest.registration)
    return Denial(403, "registration_closed", "The organisers make the accounts for this contest.");
  if (role == Role::admin) return std::nullopt;
  const Phase phase = phase_at(contest, time);
  if ((access == Access::problems || access == Access::submitting) && phase == Phase::before)
    return Denial(403, "not_started", "The contest has not started.");
  if (access == Access::submitting && phase == Phase::over && !contest.late_submissions)
    return Denial(403, "contest_over", "The contest is over, and takes no more submissions.");
  return std::nullopt;
}

}  // namespace arbitro
