// What was handed in to a site, and what came of it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/instant.hpp"
#include "contest/user.hpp"
#include "model/report.hpp"
#include "model/test_preview.hpp"

namespace arbitro::contest {

struct SubmittedFile {
  std::string name;  ///< UTF-8, with no folder, and neither "." nor "..".
  std::string bytes;
};

struct NewSubmission {
  Id user = 0;
  std::string problem;
  std::string language;  ///< An id; empty for outputs.
  Instant time;
  std::vector<SubmittedFile> files;  ///< The first is where a program starts.
};

/// What the standings and the lists need of a report.
struct Summary {
  struct Subtask {
    std::string name;
    Score score;
    Score max_score;
  };

  Verdict verdict = Verdict::JE;
  Score score;
  Score max_score;  ///< 0 if there is no bound.
  std::vector<Subtask> subtasks;
  std::optional<Verdict> group_verdict;
  std::optional<Duration> ranking_time;
  Digest tests;  ///< Report::revision.
};

Summary summarise(const Report& report);

/// A submission that is being rejudged is `done`, and keeps its result until there is a new one.
enum class Status { queued, running, done };

std::string to_string(Status status);

struct Submission {
  Id id = 0;
  Id user = 0;
  std::string problem;
  std::string language;
  std::string filename;  ///< Of the first file.
  Instant time;
  Status status = Status::queued;
  bool is_being_rejudged = false;
  std::optional<Summary> summary;  ///< Present when it is done.
};

/// One grading of a submission.
struct Result {
  int revision = 0;
  Report report;
  std::vector<TestPreview> public_previews;  ///< Of public tests only.
  std::vector<TestPreview> hidden_previews;  ///< Of the other tests, for admins.
};

}  // namespace arbitro::contest
