// A rejudge grades existing submissions again. Each new result replaces the old one as soon as it
// is saved, except that a judge error never replaces a real verdict: a fault in the judge must not
// take a score away.
#pragma once

#include "contest/submission.hpp"
#include "db/database.hpp"

namespace arbitro::db {

/// Queues `submission` for regrading, or all the problem's submissions if it is nullopt, and
/// returns the rejudge's id. A submission whose job is still waiting gets no second job. A
/// submission that is being graded is graded again afterwards, so none is left with an older
/// revision's result. Each submission's results are saved in order.
contest::Id start_rejudge(Database& database, const std::string& problem,
                          std::optional<contest::Id> submission);

struct Rejudge {
  contest::Id id = 0;
  Instant time;
  std::string problem;
  std::optional<contest::Id> submission;
  std::size_t total = 0;
  std::size_t finished = 0;
  /// The number of submissions whose verdict, score or score on any subtask changed.
  std::size_t changed = 0;
};

/// Returns up to `most` rejudges, newest first.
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
