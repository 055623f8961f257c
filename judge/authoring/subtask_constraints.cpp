#include "authoring/subtask_constraints.hpp"

#include <algorithm>

namespace arbitro::authoring {

bool subtask_admits(grading::JuryPrograms& jury, const Subtask& subtask,
                    const grading::TestData& test) {
  try {
    return !jury.validation_error(test, subtask.validation);
  } catch (const JudgeError&) {
    return false;
  }
}

std::vector<std::size_t> constrained_subtasks(grading::JuryPrograms& jury,
                                              const grading::TestSet& set) {
  const Problem& problem = jury.problem();
  // Contestants see every input of an output-only problem, so its constraints promise nothing.
  if (problem.type == TaskType::output_only) return {};
  std::vector<std::size_t> scored;
  for (std::size_t index = 0; index < problem.subtasks.size(); ++index) {
    const Subtask& subtask = problem.subtasks[index];
    if (subtask.points > 0 && !subtask.tests.empty()) scored.push_back(index);
  }
  if (scored.size() > max_checked_subtasks) return {};
  const auto cannot_run = [&](const ValidatorCall& call) {
    return jury.skips_validator(problem.validators[call.validator]);
  };
  std::vector<std::size_t> constrained;
  for (const std::size_t index : scored) {
    const Subtask& subtask = problem.subtasks[index];
    if (subtask.validation.empty() || std::ranges::any_of(subtask.validation, cannot_run)) continue;
    const auto admits_largest_of = [&](std::size_t other) {
      return subtask_admits(jury, subtask,
                            set.tests[largest_test(set, problem.subtasks[other].tests)]);
    };
    if (problem.conventions.has_native_manifest ||
        (admits_largest_of(index) &&
         (index == scored.back() || !std::ranges::all_of(scored, admits_largest_of)))) {
      constrained.push_back(index);
    }
  }
  return constrained;
}

std::set<std::size_t> deciding_tests(const Problem& problem, std::size_t subtask) {
  std::set<std::size_t> tests;
  std::set<std::size_t> seen{subtask};
  for (std::vector<std::size_t> pending{subtask}; !pending.empty();) {
    const Subtask& next = problem.subtasks[pending.back()];
    pending.pop_back();
    tests.insert(next.tests.begin(), next.tests.end());
    for (const std::size_t required : next.prerequisites) {
      if (seen.insert(required).second) pending.push_back(required);
    }
  }
  return tests;
}

std::size_t largest_test(const grading::TestSet& set, const std::vector<std::size_t>& tests) {
  return *std::ranges::max_element(tests, {},
                                   [&](std::size_t test) { return set.tests[test].input.size(); });
}

}  // namespace arbitro::authoring
