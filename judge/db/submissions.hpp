// Stores and queries submissions and their results.
#pragma once

#include <functional>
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

/// Saves the submission and queues its job; both are durable on return. Throws TooSoon if the user
/// would exceed `rate`.
contest::Id add_submission(Database& database, const contest::NewSubmission& submission,
                           std::optional<contest::Rate> rate);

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
  std::string problem;
  std::optional<Verdict> verdict;
  contest::Id before = 0;  ///< Matches only submissions with a lower id.
  std::size_t most = SIZE_MAX;
};

/// Returns the submissions that match `filter`, newest first.
std::vector<contest::Submission> list_submissions(Database& database,
                                                  const SubmissionFilter& filter);

/// Calls `visit` once for each user and problem, with that user's submissions to that problem. Rows
/// are streamed, so little memory is needed. `visit` must not use the database.
void visit_submissions(Database& database,
                       const std::function<void(std::span<const contest::Submission>)>& visit);

struct SubmissionCounts {
  std::size_t all = 0;
  std::size_t judge_errors = 0;
  /// The number of submissions graded on tests that differ from the current revision's.
  std::size_t outdated = 0;
};

SubmissionCounts count_submissions(Database& database, const std::string& problem);

}  // namespace arbitro::db
