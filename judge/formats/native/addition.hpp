// Adds a stored test to a package in Arbitro's own format.
#pragma once

#include "model/problem.hpp"
#include "model/test_strength.hpp"

namespace arbitro::formats {

/// Copies the file descriptor `input` to a new file in testcases/, and lists that file in the
/// manifest unless a glob already matches it. The test joins only subtasks in `satisfied`. It joins
/// at least one of `wanted`; if `wanted` is empty, the last hidden subtask that has points is
/// preferred. If the test cannot be added, throws UsageError and leaves the package unchanged.
StressResult::Saved add_stored_test(const Problem& problem, int input,
                                    const std::vector<std::string>& satisfied,
                                    const std::vector<std::string>& wanted);

}  // namespace arbitro::formats
