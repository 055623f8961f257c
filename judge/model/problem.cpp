#include "model/problem.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace arbitro::inline model {
namespace {

/// Removes the items that are not marked. Returns the new index of each kept item, by its old
/// index.
template <typename Item>
std::vector<std::size_t> keep_marked(std::vector<Item>& items, const std::vector<bool>& marked) {
  std::vector<std::size_t> new_index;
  std::vector<Item> kept;
  for (std::size_t i = 0; i < items.size(); ++i) {
    new_index.push_back(kept.size());
    if (marked[i]) kept.push_back(std::move(items[i]));
  }
  items = std::move(kept);
  return new_index;
}

/// Recursively removes unused tests, and subgroups that become empty, from the group at `index`.
/// `new_test` maps old test indices to new ones.
void prune(std::vector<Group>& groups, std::size_t index, const std::vector<bool>& used,
           const std::vector<std::size_t>& new_test) {
  std::vector<Group::Member> kept;
  for (const auto& [is_group, member] : groups[index].members) {
    if (is_group) prune(groups, member, used, new_test);
    if (is_group ? groups[member].members.empty() : !used[member]) continue;
    kept.push_back({is_group, is_group ? member : new_test[member]});
  }
  groups[index].members = std::move(kept);
  groups[index].min_points.reset();
}

Score sum_of_subtasks(const Problem& problem) {
  Score total;
  for (const Subtask& subtask : problem.subtasks)
    total = total + rounded_subtask_score(problem, subtask.points);
  return rounded_total(problem, total);
}

}  // namespace

bool has_model_solution(const Problem& problem) {
  if (problem.solutions.empty()) return false;
  const Expectation& expected = problem.solutions[0].expected;
  return expected.verdict.value_or(Verdict::AC) == Verdict::AC &&
         std::ranges::all_of(expected.subtasks,
                             [](const auto& one) { return one.second == Verdict::AC; }) &&
         (!expected.score || *expected.score >= max_score(problem)) && !expected.may_fail &&
         expected.verdict_choices.empty();
}

bool calls_submission(const Problem& problem) {
  return !problem.harnesses.empty() || problem.type == TaskType::unit_tests;
}

bool is_folder_of_outputs(const Problem& problem, const Program& solution) {
  std::error_code ignored;
  return problem.type == TaskType::output_only && is_directory(solution.files[0], ignored);
}

Score rounded_subtask_score(const Problem& problem, const Score& score) {
  return problem.rounding && problem.rounding->each_subtask ? rounded_total(problem, score) : score;
}

Score rounded_total(const Problem& problem, const Score& total) {
  return problem.rounding ? total.nearest(problem.rounding->places) : total;
}

Score max_score(const Problem& problem) {
  return problem.grouping ? problem.grouping->max_points.value_or(0) : sum_of_subtasks(problem);
}

bool has_unbounded_score(const Problem& problem) {
  return problem.grouping && !problem.grouping->max_points;
}

std::vector<std::string> subtask_names(const Problem& problem) {
  std::vector<std::string> names;
  names.reserve(problem.subtasks.size());
  for (const Subtask& subtask : problem.subtasks) names.push_back(subtask.name);
  return names;
}

std::vector<std::string> generator_names(const Problem& problem) {
  std::set<std::string> names;
  for (const Test& test : problem.tests) {
    if (test.generator) names.insert(test.generator->name());
  }
  return {names.begin(), names.end()};
}

std::vector<std::string> harness_names(const Problem& problem) {
  std::set<std::string> names;
  for (const Harness& harness : problem.harnesses) {
    for (const auto& [name, path] : harness.files) names.insert(name);
  }
  return {names.begin(), names.end()};
}

std::vector<Diagnostic> all_warnings(const Problem& problem) {
  std::vector<Diagnostic> warnings = problem.warnings;
  warnings.insert(warnings.end(), problem.setter_warnings.begin(), problem.setter_warnings.end());
  return warnings;
}

std::vector<std::size_t> every_test(const Problem& problem) {
  std::vector<std::size_t> tests(problem.tests.size());
  std::iota(tests.begin(), tests.end(), 0);
  return tests;
}

Problem only_subtasks(const Problem& problem, const std::vector<std::string>& names) {
  std::vector<bool> chosen(problem.subtasks.size());
  std::vector<bool> used(problem.tests.size());
  for (const std::string& name : names) {
    const auto subtask = std::ranges::find(problem.subtasks, name, &Subtask::name);
    if (subtask == problem.subtasks.end()) {
      throw UsageError(fmt::format("{} has no subtask '{}'; {}", problem.name, name,
                                   suggest(name, subtask_names(problem))));
    }
    chosen[subtask - problem.subtasks.begin()] = true;
    for (const std::size_t test : subtask->tests) used[test] = true;
  }
  Problem part = problem;
  const std::vector<std::size_t> new_subtask = keep_marked(part.subtasks, chosen);
  const std::vector<std::size_t> new_test = keep_marked(part.tests, used);
  for (Subtask& subtask : part.subtasks) {
    std::erase_if(subtask.prerequisites, [&](std::size_t other) { return !chosen[other]; });
    for (std::size_t& other : subtask.prerequisites) other = new_subtask[other];
    std::erase_if(subtask.omitted, [&](std::size_t other) { return !chosen[other]; });
    for (std::size_t& other : subtask.omitted) other = new_subtask[other];
    for (std::size_t& test : subtask.tests) test = new_test[test];
  }
  if (part.grouping) {
    prune(part.grouping->groups, 0, used, new_test);
    if (part.grouping->max_points) part.grouping->max_points = sum_of_subtasks(part);
  }
  part.whole = std::make_shared<Problem>(problem);
  return part;
}

}  // namespace arbitro::inline model
