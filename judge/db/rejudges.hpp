// A rejudge grades existing submissions again. Each new result replaces the old one as soon as it
// is saved, except that a judge error never replaces a real verdict: a fault in the judge must not
// take a score away.
#pragma once

#include "contest/event.hpp"
#include "contest/rank_moves.hpp"
#include "db/database.hpp"

namespace arbitro::db {

/// Queues `submission` for regrading, or all the problem's submissions if it is nullopt, and
/// returns the rejudge's id. A submission whose job is still waiting gets no second job. A
/// submission that is being graded is graded again afterwards, so none is left with an older
/// revision's result. Each submission's results are saved in order.
contest::Id start_rejudge(Database& database, const std::string& problem,
                          std::optional<contest::Id> submission,
                          contest::Id actor = contest::command_line);

struct Rejudge {
  contest::Id id = 0;
  Instant time;
  std::string problem;
  std::optional<contest::Id> submission;
  std::size_t total = 0;
  std::size_t finished = 0;
  /// The number of submissions whose verdict, score, score on a subtask or ranking time changed.
  std::size_t changed = 0;
  /// The number of submissions whose new grading ended in a judge error. These are not in
  /// `changed`.
  std::size_t judge_errors = 0;
};

/// Returns up to `most` of the contest's rejudges, newest first.
std::vector<Rejudge> list_rejudges(Database& database, contest::Id contest, std::size_t most);
std::optional<Rejudge> find_rejudge(Database& database, contest::Id rejudge);

struct RejudgeChange {
  contest::Id submission = 0;
  contest::Id user = 0;
  contest::Summary before;
  contest::Summary after;  ///< If this is a judge error, it has not replaced a real verdict.
  contest::Id result = 0;  ///< The id of the result that `after` summarises.
};

/// Returns the rejudge's judge errors, and then its changed results, each in order of submission.
std::vector<RejudgeChange> changes_of(Database& database, contest::Id rejudge);

/// Returns the cause of the change's judge error, or "" if it is not a judge error.
std::string judge_error_of(Database& database, const RejudgeChange& change);

/// Returns the users whose rank in `standings` differs between the old and the new results of
/// `changes`, which belong to one rejudge of `problem`. All other results are taken as they are
/// now.
std::vector<contest::RankMove> moves_of(Database& database, const contest::Contest& contest,
                                        const contest::Standings& standings,
                                        const contest::Revision& problem,
                                        const std::vector<RejudgeChange>& changes);

}  // namespace arbitro::db
