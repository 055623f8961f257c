// Who may see and do what, and when. Routes name their rule from here.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "contest/contest.hpp"

namespace arbitro::web {

/// An answer other than the one that was asked for. Its message is a sentence for the visitor.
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
  registering,  ///< Anyone, if the contest allows it.
  overview,     ///< Users; and visitors, if they could register.
  problems,     ///< The same, from the start on.
  submitting,   ///< Users, while the contest takes submissions.
  standings,    ///< As the contest says.
  events,       ///< Users; and visitors, if the standings are public.
  user,
  admin
};

std::optional<Denial> denial_of(Access access, contest::Role role, const contest::Contest& contest,
                                Instant time);

}  // namespace arbitro::web
