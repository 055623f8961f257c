// Adds a stored test to a package in Arbitro's own format.
#pragma once

#include "model/problem.hpp"
#include "model/test_strength.hpp"

namespace arbitro::formats {

/// Writes the file `input` under a new name in testcases/, and names it in the manifest unless a
/// glob takes it. Only the subtasks in `satisfied` come to hold it: one of `wanted` if any are
/// given, and else the last that is hidden and has points.
/// Throws UsageError, with the package as it was, if that cannot be done.
StressResult::Saved add_stored_test(const Problem& problem, int input,
                                    const std::vector<std::string>& satisfied,
                                    const std::vector<std::string>& wanted);

}  // namespace arbitro::formats
