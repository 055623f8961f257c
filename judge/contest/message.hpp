#pragma once

#include <optional>
#include <string>

#include "base/instant.hpp"
#include "contest/contest.hpp"
#include "contest/user.hpp"

namespace arbitro::contest {

/// A contestant's question with its answer, or an announcement. An announcement has no question,
/// and its text is in `answer`.
struct Message {
  Id id = 0;
  Id asker = 0;         ///< The user or team who asked; 0 for an announcement.
  std::string problem;  ///< Empty if the message is not about a problem.
  std::string question;
  std::string answer;      ///< Empty until the question is answered.
  bool is_public = false;  ///< Whether everyone sees it, not just the asker.
  Instant asked;
  std::optional<Instant> answered;
  Id contest = main_contest;
  bool was_public = false;  ///< Whether everyone could see it at any time.
  bool is_withdrawn = false;
};

}  // namespace arbitro::contest
