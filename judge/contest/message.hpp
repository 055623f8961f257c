#pragma once

#include <optional>
#include <string>

#include "base/instant.hpp"
#include "contest/user.hpp"

namespace arbitro::contest {

/// A question with its answer, or an announcement, which has an answer alone.
struct Message {
  Id id = 0;
  Id asker = 0;         ///< 0 for an announcement.
  std::string problem;  ///< Empty if it is about none.
  std::string question;
  std::string answer;      ///< Empty until there is one.
  bool is_public = false;  ///< For everybody, and not just the asker.
  Instant asked;
  std::optional<Instant> answered;
};

}  // namespace arbitro::contest
