// Stores and queries submissions and their results.
#pragma once

#include <functional>
#include <map>
#include <span>

#include "contest/contest.hpp"
#include "contest/submission.hpp"
#include "db/database.hpp"

namespace arbitro::db {

struct TooSoon : std::runtime_error {
  explicit TooSoon(Milliseconds until_allowed)
      : std::runtime_error("too soon"), wait(until_allowed) {}
  Milliseconds wait;
};

struct NoAttemptsLeft : std::runtime_error {
  NoAttemptsLeft() : std::runtime_error("no attempts left") {}
};

/// Saves the submission and queues its job; both are durable on return. Throws TooSoon if the user
/// would exceed `rate` in the submission's contest, and NoAttemptsLeft if they would exceed
/// its `attempt_limit`.
contest::Id add_submission(Database& database, const contest::NewSubmission& submission,
                           std::optional<contest::Rate> rate);

/// Adds files from a user's earlier submissions to those of a new one.
using CompleteFiles = std::function<void(std::vector<contest::SubmittedFile>&)>;

/// Like add_submission(), for a submission that builds on the user's earlier ones to the problem.
/// Calls `complete` on a copy of the files, outside any transaction, and starts again if another
/// such submission is saved meanwhile. The submission is never dated before the one that it
/// follows.
contest::Id add_completed_submission(Database& database, const contest::NewSubmission& submission,
                                     std::optional<contest::Rate> rate,
                                     const CompleteFiles& complete);

std::optional<contest::Submission> find_submission(Database& database, contest::Id submission);
std::vector<contest::SubmittedFile> files_of(Database& database, contest::Id submission);

struct ListedFile {
  contest::Id number = 0;
  std::string name;
  Bytes size = 0;
};

/// Lists a submission's files without their contents. Use read_listed() to read one of them.
std::vector<ListedFile> list_files(Database& database, contest::Id submission);
std::string read_listed(Database& database, contest::Id submission, const ListedFile& file);

/// Returns the result that counts for the submission, or nullopt if it has not been graded.
std::optional<contest::Result> result_of(Database& database, contest::Id submission);

struct PastResult {
  Instant time;
  std::string worker;
  int revision = 0;
  /// The rejudge that produced this result; 0 for the submission's first result.
  contest::Id rejudge = 0;
  contest::Summary summary;
  bool counts = false;
};

/// Returns all the results that the submission has had, oldest first.
std::vector<PastResult> history_of(Database& database, contest::Id submission);

/// Selects submissions to list. A criterion that is 0 or empty matches every submission.
struct SubmissionFilter {
  contest::Id user = 0;
  contest::Id contest = 0;  ///< Ignored if there is a `problem`, whose key names its contest.
  std::string problem;
  std::optional<Verdict> verdict;
  std::optional<contest::Mode> mode;
  contest::Id before = 0;  ///< Matches only submissions with a lower id.
  std::size_t most = SIZE_MAX;
};

/// Returns the submissions that match `filter`, newest first.
std::vector<contest::Submission> list_submissions(Database& database,
                                                  const SubmissionFilter& filter);

/// Calls `visit` once for each user and problem of the contest, with that user's submissions to it.
/// Rows are streamed, so little memory is needed. `visit` must not use the database.
void visit_submissions(Database& database, contest::Id contest,
                       const contest::SubmissionsVisitor& visit);

/// Returns whether the contest has a regular submission from `time` or later.
bool has_submission_since(Database& database, contest::Id contest, Instant time);

/// Returns each problem that the user or a team of theirs has tried, and whether it was accepted.
std::map<std::string, bool> problems_tried_by(Database& database, contest::Id user);

/// Each of the SubmissionCounts stops at this number, so that counting takes a bounded time.
constexpr std::size_t most_counted = 1000;

struct SubmissionCounts {
  std::size_t all = 0;
  std::size_t judge_errors = 0;
  /// The number of submissions graded on tests that differ from the current revision's.
  std::size_t outdated = 0;
};

SubmissionCounts count_submissions(Database& database, const std::string& problem);

}  // namespace arbitro::db
