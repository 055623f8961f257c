// The results of the commands `stress` and `calibrate`, as plain data.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "base/units.hpp"
#include "model/verdict.hpp"

namespace arbitro::inline model {

/// The start of a file's contents, and the size of the whole file.
struct Excerpt {
  std::string text;
  Bytes size = 0;
};

struct StressResult {
  struct Failure {
    std::string command;  ///< The generator command, in the form of a manifest's `generate` key.
    std::string first_command;
    Bytes first_size = 0;  ///< The size of the failing input before it was shrunk.
    Excerpt input;
    bool is_dialogue = false;  ///< If true, `output` and `model_output` are transcripts.
    Excerpt output;
    Judgement judgement;
    std::string errors;
    std::optional<Excerpt> model_output;
    std::optional<Judgement> model_judgement;
    std::vector<std::string> subtasks;  ///< The subtasks whose constraints the input meets.
  };

  struct Saved {
    std::string file;
    std::vector<std::string> subtasks;  ///< The subtasks that contain the saved test.
    bool edited_manifest = false;
  };

  std::string problem;
  std::string submission;
  std::uint64_t seed = 0;
  std::uint64_t tried = 0;  ///< The number of valid inputs tried, up to the first failure.
  /// The number of inputs skipped because the generator or the validator rejected them.
  std::uint64_t passed_over = 0;
  /// Time ran out while shrinking the failing input, or if there is no failure, while searching.
  bool ran_out_of_time = false;
  std::optional<Failure> failure;
  std::optional<Saved> saved;
};

/// A solution's slowest run on a set of tests.
struct Timing {
  std::string solution;
  std::string where;  ///< A subtask's name, or empty for all the relevant tests.
  std::string test;
  /// The CPU time divided by `multiplier`, which makes it comparable with the problem's time limit.
  Duration cpu{};
  double multiplier = 1;
  /// The true time may be higher, because the run was stopped early or some tests were not run.
  bool is_lower_bound = false;
};

/// How well a time limit separates correct solutions from those that should be too slow. For
/// example, if the slowest correct run takes 0.5 s and the fastest too-slow run takes 6 s, a limit
/// of 2 s has an `over_right` of 4 and an `under_slow` of 3.
struct Margins {
  Duration limit{};
  double over_right = 0;
  std::optional<double> under_slow;
};

/// With a smaller margin than this, verdicts may change on a different or a busy machine.
constexpr double safe_margin = 2;

enum class LimitFit { safe, narrow, too_tight, too_loose };

struct Calibration {
  std::string problem;
  std::vector<Timing> right;  ///< The correct solutions, slowest first. Never empty.
  std::vector<Timing> slow;   ///< The solutions that should time out, fastest first.
  Margins present;
  LimitFit present_fit = LimitFit::safe;
  std::optional<Margins> proposed;  ///< Absent if no limit separates `right` from `slow`.
  std::vector<Diagnostic> warnings;
};

}  // namespace arbitro::inline model
