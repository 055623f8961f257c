// Submissions and their results.
#pragma once

#include <functional>
#include <span>

#include "contest/contest.hpp"
#include "contest/submission.hpp"
#include "db/database.hpp"

namespace arbitro {

struct TooSoon : std::runtime_error {
  explicit TooSoon(Span until_allowed) : std::runtime_error("too soon"), wait(until_allowed) {}
  Span wait;
};

/// Saves it with its job; both are durable on return. Throws TooSoon if the user would pass `rate`.
Id add_submission(Database& database, const NewSubmission& submission, std::optional<Rate> rate);

std::optional<Submission> find_submission(Database& database, Id submission);
std::vector<SubmittedFile> files_of(Database& database, Id submission);

struct ListedFile {
  Id number = 0;
  std::string name;
  Bytes size = 0;
};

/// The same files without their bytes, which read_listed() gives.
std::vector<ListedFile> list_files(Database& database, Id submission);
std::string read_listed(Database& database, Id submission, const ListedFile& file);

/// The one that counts.
std::optional<Result> result_of(Database& database, Id submission);

struct PastResult {
  Instant time;
  std::string worker;
  int revision = 0;
  Id rejudge = 0;  ///< 0 for the first.
  Summary summary;
  bool counts = false;
};

/// Oldest first.
std::vector<PastResult> history_of(Database& database, Id submission);

/// Members that are 0 or empty match all.
struct SubmissionFilter {
  Id user = 0;
  std::string problem;
  std::optional<Verdict> verdict;
  Id before = 0;  ///< Only lower ids.
  std::size_t most = SIZE_MAX;
};

/// Newest first.
std::vector<Submission> list_submissions(Database& database, const SubmissionFilter& filter);

/// Shows `visit` all submissions, those of one user on one problem at a time, in little memory.
/// `visit` must not use the database.
void visit_submissions(Database& database,
                       const std::function<void(std::span<const Submission>)>& visit);

struct SubmissionCounts {
  std::size_t all = 0;
  std::size_t judge_errors = 0;
  std::size_t outdated = 0;  ///< Whose result is for other tests than the current revision's.
};

SubmissionCounts count_submissions(Database& database, const std::string& problem);

}  // namespace arbitro
