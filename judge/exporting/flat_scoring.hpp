// Restates a problem's scoring as a plain list of subtasks, which is what the writers start from.
#pragma once

#include <optional>
#include <vector>

#include "model/problem.hpp"

namespace arbitro::exporting {

/// Returns subtasks that give the same scores as the problem, or nullopt if its tree of groups has
/// no such form. Each subtask comes after its prerequisites, and lists the indirect ones too. In a
/// `sum` subtask all tests have the same weight. Unless `gives_partial`, the result may rely on
/// every test scoring either 0 or 1.
std::optional<std::vector<Subtask>> flat_subtasks(const Problem& problem, bool gives_partial);

/// Returns one subtask of 100 points that needs every test to be fully correct.
Subtask all_or_nothing(const Problem& problem);

/// Returns the number that the checker reports for full marks on a test of `subtask`, or 0 if its
/// numbers are ignored.
Score full_mark(const Test& test, const Subtask& subtask);

/// Returns the subtask's tests, after those of its prerequisites. No test is listed twice.
std::vector<std::size_t> tests_with_prerequisites(const std::vector<Subtask>& subtasks,
                                                  const Subtask& subtask);

/// Returns the tests to show as examples.
std::vector<std::size_t> sample_tests(const Problem& problem);

}  // namespace arbitro::exporting
