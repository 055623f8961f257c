// Grading again. A new result replaces the old one as it comes, unless it is a judge error and the
// old one is not: a fault of the judge's never takes a score away.
#pragma once

#include "contest/submission.hpp"
#include "db/database.hpp"

namespace arbitro::db {

/// Queues the one submission, or else all of the problem's, and returns the rejudge's id.
/// A submission whose job is still waiting gets no second one. One that is being graded is graded
/// again afterwards, so none is left on an older revision. Results never overtake each other.
contest::Id start_rejudge(Database& database, const std::string& problem,
                          std::optional<contest::Id> submission);

struct Rejudge {
  contest::Id id = 0;
  Instant time;
  std::string problem;
  std::optional<contest::Id> submission;
  std::size_t total = 0;
  std::size_t finished = 0;
  std::size_t changed = 0;  ///< In verdict, in score or in a subtask's score.
};

/// Newest first.
std::vector<Rejudge> list_rejudges(Database& database, std::size_t most);
std::optional<Rejudge> find_rejudge(Database& database, contest::Id rejudge);

struct RejudgeChange {
  contest::Id submission = 0;
  contest::Id user = 0;
  contest::Summary before;
  contest::Summary after;
};

std::vector<RejudgeChange> changes_of(Database& database, contest::Id rejudge);

}  // namespace arbitro::db
