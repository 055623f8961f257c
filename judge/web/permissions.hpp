// The site's access rules: who may see or do what, in each phase of the contest. Every route names
// one Access rule.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "contest/contest.hpp"

namespace arbitro::web {

/// The exception that rejects a request with an HTTP error. Its message is a complete sentence that
/// is shown to the visitor.
struct Denial : std::runtime_error {
  Denial(int http_status, std::string name, const std::string& message,
         Milliseconds until_allowed = {})
      : std::runtime_error(message),
        status(http_status),
        code(std::move(name)),
        wait(until_allowed) {}

  int status;
  std::string code;
  Milliseconds wait;
};

Denial not_found(const std::string& what);
Denial bad_request(const std::string& message);
Denial too_often(const std::string& rule, Milliseconds wait);

enum class Access {
  anyone,
  registering,  ///< Anyone, if the contest allows registration.
  overview,     ///< Logged-in users, and also anonymous visitors if registration is open.
  problems,     ///< Like `overview`, but only once the contest has started.
  submitting,   ///< Logged-in users, while the contest accepts submissions.
  standings,    ///< Whoever the contest's settings allow to see the standings.
  events,       ///< Logged-in users, and also anonymous visitors if the standings are public.
  user,
  admin
};

std::optional<Denial> denial_of(Access access, contest::Role role, const contest::Contest& contest,
                                Instant time);

}  // namespace arbitro::web
