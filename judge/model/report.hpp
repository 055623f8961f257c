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
  int runs = 0;  ///< More than one after a near miss of the time limit; the best counts.
};

struct TestResult {
  std::string name;
  Judgement judgement;
  Measurement measured;
  std::string errors;  ///< After RTE, the end of its stderr. That may quote the test.
  bool is_public = false;
};

struct SubtaskResult {
  std::string name;
  Verdict verdict = Verdict::SKIP;
  Score score;
  Score max_score;
  std::vector<std::size_t> tests;            ///< Into Report::tests.
  std::optional<std::size_t> deciding_test;  ///< The one that cost most, if any cost something.
  std::string unmet_requirement;             ///< The subtask for want of which this one scores 0.
};

struct SandboxNames {
  std::string isolation;
  std::string accounting;
};

struct CompileResult {
  bool ok = true;
  std::string log;
};

/// What breaks ties where the fastest solution wins.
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
  bool unbounded = false;  ///< There is no most, and the max_scores say nothing.
  /// What the problem's tree of groups says, if it has one. That may accept a partial solution.
  std::optional<Verdict> group_verdict;
  std::string fault;  ///< Why the verdict is JE, if no test is the reason.
};

/// The most CPU time that a test took.
Duration slowest_time(const Report& report);

/// Why it is a judge error: "on test 3, the checker crashed". Empty if it is none.
std::string judge_error_reason(const Report& report);

/// A program's run on an input of the user's, with no judgement of what it printed.
struct TrialRun {
  std::string language;
  SandboxNames sandbox;
  CompileResult compile;
  Verdict verdict = Verdict::AC;  ///< AC if it ended properly within the limits.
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
  std::string folder;  ///< Where they were written, if anywhere.
  std::vector<Entry> tests;
};

/// A way in which a solution did not get what its package says.
struct Surprise {
  std::string subtask;  ///< Empty if it concerns the whole.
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
