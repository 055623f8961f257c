// The search for a small input on which a submission fails.
#pragma once

#include "authoring/recipe.hpp"
#include "authoring/stress_bench.hpp"

namespace arbitro::authoring {

struct StressBounds {
  std::uint64_t seed = 0;
  std::uint64_t count = 0;
  Duration searching{};  ///< No input is started later than this, but for the first.
  Duration shrinking{};
};

struct StressFinding {
  StressResult result;
  engine::File input;  ///< The whole of the failing one.
};

/// The result depends on the seed and not on the number of threads, unless time runs out.
/// Throws UsageError if every input is rejected, and JudgeError if a program of the problem fails
/// before the submission does.
StressFinding stress(grading::JuryPrograms& jury, StressBench& bench, const Recipe& recipe,
                     const StressBounds& bounds, Progress& progress);

}  // namespace arbitro::authoring
