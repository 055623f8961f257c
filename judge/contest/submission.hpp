// Submissions to a site, and the results of grading them.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/instant.hpp"
#include "contest/contest.hpp"
#include "contest/user.hpp"
#include "model/report.hpp"
#include "model/test_preview.hpp"

namespace arbitro::contest {

struct SubmittedFile {
  std::string name;  ///< A UTF-8 file name with no folder part; never "." or "..".
  std::string bytes;
};

/// What a submission is for. Only a regular one can count in the contest's results. The
/// database stores these numbers.
enum class Mode { regular = 0, practice = 1, virtual_run = 2 };

std::string to_string(Mode mode);

struct NewSubmission {
  Id user = 0;           ///< The user or team whose submission it is.
  std::string problem;   ///< A ContestProblem::key().
  std::string language;  ///< A language id; empty for an output-only problem.
  Instant time;
  std::vector<SubmittedFile> files;  ///< For a program, the first file is the entry point.
  Id contest = main_contest;
  Mode mode = Mode::regular;
  /// If present, the submission is refused if its author already has `most` regular ones to the
  /// problem from `since` on.
  struct AttemptLimit {
    int most = 0;
    Instant since;
  };
  std::optional<AttemptLimit> attempt_limit;
  Id sender = 0;  ///< The member who sends it, if `user` is a team.
};

/// The part of a Report that the standings and the lists of submissions need.
struct Summary {
  struct Subtask {
    std::string name;
    Score score;
    Score max_score;
  };

  Verdict verdict = Verdict::JE;
  Score score;
  Score max_score;  ///< 0 if the score has no upper bound.
  std::vector<Subtask> subtasks;
  std::optional<Verdict> group_verdict;
  std::optional<Duration> ranking_time;
  /// Identifies the tests that were used; a copy of Report::revision.
  Digest tests;
};

Summary summarise(const Report& report);

/// A submission's progress through grading. During a rejudge, the submission stays `done` and keeps
/// its old result until the new one arrives.
enum class Status { queued, running, done };

std::string to_string(Status status);

struct Submission {
  Id id = 0;
  Id user = 0;          ///< The user or team whose submission it is.
  std::string problem;  ///< A ContestProblem::key().
  std::string language;
  std::string filename;  ///< The name of the first submitted file.
  Instant time;
  Status status = Status::queued;
  bool is_being_rejudged = false;
  std::optional<Summary> summary;  ///< Present when the status is `done`.
  Id contest = main_contest;
  Mode mode = Mode::regular;
  Id sender = 0;  ///< The member who sent it, if `user` is a team.

  std::string slug() const { return problem_slug_of(problem); }
};

using SubmissionsVisitor = std::function<void(std::span<const Submission>)>;

/// Calls `visit` once for each problem, with those of the `submissions` that were made to it.
void for_each_problem(std::vector<Submission> submissions, const SubmissionsVisitor& visit);

/// What one of the staff wrote to the author of a submission.
struct Comment {
  Id id = 0;
  Id submission = 0;
  Id author = 0;
  Instant time;
  std::string text;
};

/// The outcome of grading a submission once.
struct Result {
  int revision = 0;
  Report report;
  std::vector<TestPreview> public_previews;  ///< Previews of public tests only.
  std::vector<TestPreview> hidden_previews;  ///< Previews of hidden tests, for admins only.
};

}  // namespace arbitro::contest
