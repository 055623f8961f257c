// Decides in which subtasks gaps can be looked for, and which tests a program must pass for each.
#pragma once

#include "grading/test_set.hpp"

namespace arbitro::strengthening {

struct Target {
  const Subtask* subtask = nullptr;
  /// The indices of the tests of the subtask and of its prerequisites, the smallest first.
  std::vector<std::size_t> tests;
};

/// Returns the subtasks that are worth points, in order. A subtask before the last is left out,
/// with a warning, unless the validator is known to check its own constraints. Otherwise any input
/// would seem to be within it.
std::vector<Target> targets_of(grading::JuryPrograms& jury, const grading::TestSet& tests);

}  // namespace arbitro::strengthening
