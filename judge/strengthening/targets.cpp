#include "strengthening/targets.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "authoring/subtask_constraints.hpp"
#include "base/log.hpp"
#include "base/text/text.hpp"

namespace arbitro::strengthening {
namespace {

std::vector<std::size_t> needed_tests(const Problem& problem, const Subtask& subtask) {
  if (problem.grouping && problem.grouping->pass_fail) return every_test(problem);
  const auto tests = authoring::deciding_tests(problem, &subtask - problem.subtasks.data());
  return {tests.begin(), tests.end()};
}

bool is_told_apart(grading::JuryPrograms& jury, const grading::TestSet& tests, const Target& target,
                   const std::vector<Target>& all) {
  const std::vector<ValidatorCall>& calls = target.subtask->validation;
  if (jury.problem().conventions.has_native_manifest) {
    return !std::ranges::equal(calls, all.back().subtask->validation, {}, &ValidatorCall::arguments,
                               &ValidatorCall::arguments);
  }
  // Other judges always tell the validator the subtask, but many validators ignore it.
  return std::ranges::any_of(all | std::views::reverse, [&](const Target& other) {
    return &other != &target &&
           !authoring::subtask_admits(jury, *target.subtask, tests.tests[other.tests.back()]);
  });
}

}  // namespace

std::vector<Target> targets_of(grading::JuryPrograms& jury, const grading::TestSet& tests) {
  const Problem& problem = jury.problem();
  const auto has_points = [](const Subtask& subtask) { return subtask.points > 0; };
  const bool any_has_points = std::ranges::any_of(problem.subtasks, has_points);
  std::vector<Target> all;
  for (const Subtask& subtask : problem.subtasks) {
    if (subtask.tests.empty() || (any_has_points ? !has_points(subtask) : subtask.is_public))
      continue;
    Target& target = all.emplace_back(Target{&subtask, needed_tests(problem, subtask)});
    std::ranges::stable_sort(target.tests, {},
                             [&](std::size_t test) { return tests.tests[test].input.size(); });
  }
  std::vector<Target> targets;
  std::vector<std::string> unchecked;
  for (const Target& target : all) {
    if (&target == &all.back() || is_told_apart(jury, tests, target, all)) {
      targets.push_back(target);
    } else {
      unchecked.push_back(target.subtask->name);
    }
  }
  if (!unchecked.empty()) {
    log_warning(fmt::format("not searched, since the validator does not tell them from {}: {}",
                            all.back().subtask->name, join_some(unchecked)));
  }
  return targets;
}

}  // namespace arbitro::strengthening
