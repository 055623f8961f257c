// The results of stress and calibrate, as plain values.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "base/units.hpp"
#include "model/verdict.hpp"

namespace arbitro::inline model {

/// The start of a file, and the size of all of it.
struct Excerpt {
  std::string text;
  Bytes size = 0;
};

struct StressResult {
  struct Failure {
    std::string command;  ///< As a manifest's `generate` takes it.
    std::string first_command;
    Bytes first_size = 0;  ///< Of the input before it was shrunk.
    Excerpt input;
    bool is_dialogue = false;  ///< Then the two outputs are transcripts.
    Excerpt output;
    Judgement judgement;
    std::string errors;
    std::optional<Excerpt> model_output;
    std::optional<Judgement> model_judgement;
    std::vector<std::string> subtasks;  ///< Those that the input satisfies.
  };

  struct Saved {
    std::string file;
    std::vector<std::string> subtasks;  ///< Those that hold it.
    bool edited_manifest = false;
  };

  std::string problem;
  std::string submission;
  std::uint64_t seed = 0;
  std::uint64_t tried = 0;        ///< Valid inputs, up to the first failure.
  std::uint64_t passed_over = 0;  ///< Those that the generator or the validator rejected.
  bool ran_out_of_time = false;   ///< In shrinking if there is a failure, and else in the search.
  std::optional<Failure> failure;
  std::optional<Saved> saved;
};

/// A solution's slowest run among some tests.
struct Timing {
  std::string solution;
  std::string where;  ///< A subtask; empty for all the tests that matter.
  std::string test;
  Duration cpu{};  ///< Divided by the multiplier, so that it compares with the problem's limit.
  double multiplier = 1;
  bool is_lower_bound = false;  ///< It was stopped, or not run on every test.
};

/// By how many times a limit is above the slowest right run, and below the fastest too-slow one.
struct Margins {
  Duration limit{};
  double over_right = 0;
  std::optional<double> under_slow;
};

/// A margin of less than this may not survive another machine, or a busy one.
constexpr double safe_margin = 2;

enum class LimitFit { safe, narrow, too_tight, too_loose };

struct Calibration {
  std::string problem;
  std::vector<Timing> right;  ///< The slowest first. Never empty.
  std::vector<Timing> slow;   ///< The fastest first.
  Margins present;
  LimitFit present_fit = LimitFit::safe;
  std::optional<Margins> proposed;  ///< Absent if no limit separates them.
  std::vector<Diagnostic> warnings;
};

}  // namespace arbitro::inline model
