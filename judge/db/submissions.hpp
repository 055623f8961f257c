// Submissions and their results.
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

/// Saves it with its job; both are durable on return. Throws TooSoon if the user would pass `rate`.
contest::Id add_submission(Database& database, const contest::NewSubmission& submission,
                           std::optional<contest::Rate> rate);

std::optional<contest::Submission> find_submission(Database& database, contest::Id submission);
std::vector<contest::SubmittedFile> files_of(Database& database, contest::Id submission);

struct ListedFile {
  contest::Id number = 0;
  std::string name;
  Bytes size = 0;
};

/// The same files without their bytes, which read_listed() gives.
std::vector<ListedFile> list_files(Database& database, contest::Id submission);
std::string read_listed(Database& database, contest::Id submission, const ListedFile& file);

/// The one that counts.
std::optional<contest::Result> result_of(Database& database, contest::Id submission);

struct PastResult {
  Instant time;
  std::string worker;
  int revision = 0;
  contest::Id rejudge = 0;  ///< 0 for the first.
  contest::Summary summary;
  bool counts = false;
};

/// Oldest first.
std::vector<PastResult> history_of(Database& database, contest::Id submission);

/// Members that are 0 or empty match all.
struct SubmissionFilter {
  contest::Id user = 0;
  std::string problem;
  std::optional<Verdict> verdict;
  contest::Id before = 0;  ///< Only lower ids.
  std::size_t most = SIZE_MAX;
};

/// Newest first.
std::vector<contest::Submission> list_submissions(Database& database,
                                                  const SubmissionFilter& filter);

/// Shows `visit` all submissions, those of one user on one problem at a time, in little memory.
/// `visit` must not use the database.
void visit_submissions(Database& database,
                       const std::function<void(std::span<const contest::Submission>)>& visit);

struct SubmissionCounts {
  std::size_t all = 0;
  std::size_t judge_errors = 0;
  std::size_t outdated = 0;  ///< Whose result is for other tests than the current revision's.
};

SubmissionCounts count_submissions(Database& database, const std::string& problem);

}  // namespace arbitro::db
