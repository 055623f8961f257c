// What the validators can tell about each subtask's constraints, for the checks that compare a
// subtask's tests with those constraints.
#pragma once

#include "grading/test_set.hpp"

namespace arbitro::authoring {

/// Checks of single subtasks take time for each pair of subtasks, so a problem with more subtasks
/// that are worth points is checked only as a whole.
constexpr std::size_t max_checked_subtasks = 50;

/// Returns whether the validators accept `test` for the subtask. A validator that crashes counts as
/// rejecting it, since the package never promised that it can read another subtask's tests.
bool subtask_admits(grading::JuryPrograms& jury, const Subtask& subtask,
                    const grading::TestData& test);

/// Returns the indices of the subtasks that are worth points and whose constraints the validators
/// know. In another judge's package, a validator may ignore the subtask that it is told. So there a
/// subtask counts only if it is the last, or if it rejects another subtask's largest test.
std::vector<std::size_t> constrained_subtasks(grading::JuryPrograms& jury,
                                              const grading::TestSet& set);

/// Returns the tests that a submission must pass to earn a subtask's points: the subtask's own, and
/// those of its direct and indirect prerequisites.
std::set<std::size_t> deciding_tests(const Problem& problem, std::size_t subtask);

/// Returns the first of the tests with the largest input. `tests` must not be empty.
std::size_t largest_test(const grading::TestSet& set, const std::vector<std::size_t>& tests);

}  // namespace arbitro::authoring
