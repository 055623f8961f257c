// The results of grading and of the setter's checks, as plain values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/digest.hpp"
#include "base/errors.hpp"
#include "base/units.hpp"
#include "model/verdict.hpp"

namespace arbitro::inline model {

struct Measurement {
  Duration cpu{};
  Duration wall{};
  Bytes memory = 0;
  /// The number of runs. A run that narrowly misses the time limit is repeated, and the best
  /// counts.
  int runs = 0;
};

struct TestResult {
  std::string name;
  Judgement judgement;
  Measurement measured;
  /// The end of the program's stderr, which may quote the test's data. It is kept after a run-time
  /// error, and after any failure on a public test.
  std::string errors;
  bool is_public = false;
  bool has_full_feedback = false;  ///< Contestants see the messages, even if the test is hidden.
};

struct SubtaskResult {
  std::string name;
  Verdict verdict = Verdict::SKIP;
  Score score;
  Score max_score;
  std::vector<std::size_t> tests;  ///< Indices into Report::tests.
  /// The failed test with the lowest score, or a test with a judge error. Absent if no test failed.
  std::optional<std::size_t> deciding_test;
  /// The name of an unsolved prerequisite subtask, which makes this subtask score 0. Usually empty.
  std::string unmet_requirement;
};

struct SandboxNames {
  std::string isolation;
  std::string accounting;
};

struct CompileResult {
  bool ok = true;
  std::string log;
};

/// The running time that breaks ties in a problem where the fastest solution wins.
struct RankingTime {
  std::string subtask;
  Duration wall{};
};

struct Report {
  std::string problem;
  Digest revision;
  std::string submission;
  std::string language;
  Verdict verdict = Verdict::SKIP;
  Score score;
  Score max_score;
  SandboxNames sandbox;
  CompileResult compile;
  std::vector<SubtaskResult> subtasks;
  std::vector<TestResult> tests;
  std::optional<RankingTime> ranking;
  Duration time_limit{};
  /// The score has no upper bound, so the `max_score` fields are meaningless.
  bool unbounded = false;
  /// The verdict of the root group, if the problem has a tree of groups. This can be AC even for a
  /// solution with a partial score.
  std::optional<Verdict> group_verdict;
  std::string fault;  ///< The reason for a JE verdict that no single test caused.
  /// Remarks for the submission's author, such as the likely cause of a failure. They never quote a
  /// test.
  std::vector<std::string> notes;
  /// The subtasks that --subtask left out. They have only a name and a maximum, which `max_score`
  /// does not include.
  std::vector<SubtaskResult> omitted_subtasks;
};

/// Returns the highest CPU time of any test.
Duration slowest_time(const Report& report);

/// Returns the reason for a judge error, such as "on test 3, the checker crashed". Returns an empty
/// string if there was no judge error.
std::string judge_error_reason(const Report& report);

/// The result of running a program on an input that the user supplied. The output is not judged.
struct TrialRun {
  std::string language;
  SandboxNames sandbox;
  CompileResult compile;
  Verdict verdict = Verdict::AC;  ///< AC if the program exited normally within the limits.
  std::string message;
  Measurement measured;
  std::string output;
  std::string errors;
  std::string transcript;
};

struct Validation {
  struct Fit {
    std::string subtask;
    bool satisfied = true;
    std::string message;
  };

  bool valid = true;
  std::string message;
  std::vector<Fit> subtasks;
};

struct GeneratedTests {
  struct Entry {
    std::string name;
    Digest input_digest;
    Bytes input_size = 0;
    Bytes answer_size = 0;
  };

  std::string problem;
  Digest revision;
  std::string folder;  ///< The folder to which the tests were written, if any.
  std::vector<Entry> tests;
};

/// A difference between a solution's result and the result that its package expects.
struct Surprise {
  std::string subtask;  ///< Empty if the mismatch is in the overall result.
  Diagnostic diagnostic;
};

struct Verification {
  struct Solution {
    Report report;
    std::vector<Surprise> surprises;
  };

  std::string problem;
  std::size_t test_count = 0;
  std::optional<Duration> derived_time_limit;
  std::vector<Diagnostic> faults;
  std::vector<Diagnostic> warnings;
  std::vector<Solution> solutions;

  bool passed() const {
    bool sound = faults.empty();
    for (const Solution& solution : solutions) sound = sound && solution.surprises.empty();
    return sound;
  }
};

}  // namespace arbitro::inline model
