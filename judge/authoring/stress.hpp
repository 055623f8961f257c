// Stress testing: searches random inputs for one on which a submission fails, and then shrinks it.
#pragma once

#include "authoring/recipe.hpp"
#include "authoring/stress_runner.hpp"

namespace arbitro::authoring {

struct StressBudget {
  std::uint64_t seed = 0;
  std::uint64_t count = 0;
  /// The time allowed for searching. After it, no new input is started, but at least one is tried.
  Duration searching{};
  Duration shrinking{};
};

struct StressFinding {
  StressResult result;
  engine::File input;  ///< The complete failing input; `result` has only an excerpt.
};

/// Runs a stress test. Unless time runs out, the result depends on the seed but not on the number
/// of threads. Throws UsageError if every input is rejected, and JudgeError if one of the problem's
/// programs fails before a failing input is found.
StressFinding stress(grading::JuryPrograms& jury, StressRunner& runner, const Recipe& recipe,
                     const StressBudget& budget, Progress& progress);

}  // namespace arbitro::authoring
