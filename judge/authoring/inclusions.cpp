#include "authoring/inclusions.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/subtask_constraints.hpp"
#include "base/os/parallel.hpp"
#include "base/text/text.hpp"

namespace arbitro::authoring {
namespace {

/// Returns the names of the earlier subtasks that the subtask at `index` could include and does
/// not. One whose tests would come with a later one is left out.
std::vector<std::string> includable_subtasks(grading::JuryPrograms& jury,
                                             const grading::TestSet& set, std::size_t index) {
  const Problem& problem = jury.problem();
  const Subtask& subtask = problem.subtasks[index];
  // Inputs are compared by content, because other formats share a test by copying it.
  std::set<Digest> settled;
  const auto settle = [&](const auto& tests) {
    for (const std::size_t test : tests) settled.insert(grading::input_digest(set.tests[test]));
  };
  settle(deciding_tests(problem, index));
  for (const std::size_t omitted : subtask.omitted) settle(problem.subtasks[omitted].tests);

  std::vector<std::string> names;
  for (std::size_t other = index; other-- > 0;) {
    const Subtask& earlier = problem.subtasks[other];
    if (earlier.points == 0) continue;
    std::vector<std::size_t> missing = earlier.tests;
    std::erase_if(missing, [&](std::size_t test) {
      return settled.contains(grading::input_digest(set.tests[test]));
    });
    const auto is_admitted = [&](std::size_t test) {
      return subtask_admits(jury, subtask, set.tests[test]);
    };
    // The largest test is the likeliest to be rejected, which saves validating the others.
    if (missing.empty() || !is_admitted(largest_test(set, missing)) ||
        !std::ranges::all_of(earlier.tests, is_admitted))
      continue;
    names.insert(names.begin(), earlier.name);
    settle(missing);
  }
  return names;
}

}  // namespace

std::vector<Diagnostic> missing_inclusions(grading::JuryPrograms& jury, const grading::TestSet& set,
                                           Progress& progress) {
  const Problem& problem = jury.problem();
  std::vector<std::size_t> subtasks = constrained_subtasks(jury, set);
  // More tests would change each test's share of a sum, and a public subtask would reveal them.
  std::erase_if(subtasks, [&](std::size_t index) {
    const Subtask& subtask = problem.subtasks[index];
    return subtask.is_public || subtask.aggregation == Aggregation::sum;
  });
  std::vector<Diagnostic> warnings(subtasks.size());
  progress.begin("comparing subtasks", subtasks.size());
  parallel_for(subtasks.size(), jury.engine().useful_threads(), [&](std::size_t position) {
    const std::vector<std::string> names = includable_subtasks(jury, set, subtasks[position]);
    progress.step({});
    if (names.empty()) return;
    warnings[position] = {
        problem.manifest, 0,
        fmt::format("subtask {} does not hold the tests of {}, although its constraints admit them",
                    problem.subtasks[subtasks[position]].name, join_some(names)),
        problem.conventions.has_native_manifest
            ? fmt::format("add {} to its 'includes', or to its 'omits' if that is meant; or narrow "
                          "its 'validator_args'",
                          join(names, ", "))
            : "add them, or a solution that fails them may still earn this subtask"};
  });
  std::erase(warnings, Diagnostic());
  return warnings;
}

}  // namespace arbitro::authoring
