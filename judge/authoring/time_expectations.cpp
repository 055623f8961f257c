#include "authoring/time_expectations.hpp"

#include <algorithm>

namespace arbitro::authoring {
namespace {

bool is_only_tle(const std::set<Verdict>& verdicts) { return verdicts == std::set{Verdict::TLE}; }

bool must_solve_all(const Problem& problem, const Solution& solution) {
  const Expectation& expected = solution.expected;
  const bool is_model = &solution == problem.solutions.data() && has_model_solution(problem);
  const bool full_marks =
      expected.score && max_score(problem) > 0 && *expected.score >= max_score(problem);
  const bool accepted = !expected.group_verdicts.empty() && !expected.expects_partial_score &&
                        std::ranges::all_of(expected.group_verdicts, is_accepted);
  return is_model || full_marks || accepted || expected.verdict == Verdict::AC;
}

}  // namespace

TimeExpectations time_expectations_of(const Problem& problem, const Solution& solution) {
  const Expectation& expected = solution.expected;
  TimeExpectations result;
  const auto in_time = [&](const std::vector<std::size_t>& tests) {
    result.in_time.insert(tests.begin(), tests.end());
  };
  in_time(must_solve_all(problem, solution) ? every_test(problem) : solution.timed_tests);
  for (const Subtask& subtask : problem.subtasks) {
    const auto wanted = expected.subtasks.find(subtask.name);
    if (wanted == expected.subtasks.end()) continue;
    if (wanted->second == Verdict::AC) in_time(subtask.tests);
    if (wanted->second == Verdict::TLE) result.timeouts.push_back({subtask.name, subtask.tests});
  }
  for (const ResultConstraint& constraint : expected.constraints) {
    if (!constraint.permitted.empty() && !constraint.permitted.contains(Verdict::TLE))
      in_time(constraint.tests);
    if (is_only_tle(constraint.required))
      result.timeouts.push_back({constraint.where, constraint.tests});
  }
  if (result.timeouts.empty() &&
      (expected.verdict == Verdict::TLE || is_only_tle(expected.group_verdicts))) {
    result.timeouts.push_back({"", every_test(problem)});
  }
  for (TimeExpectations::ExpectedTimeout& timeout : result.timeouts) {
    std::vector<std::size_t> open = timeout.tests;
    std::erase_if(open, [&](std::size_t test) { return result.in_time.contains(test); });
    // If every test in the group must also finish in time, the package contradicts itself. Keep the
    // group unchanged, so that the measurements reveal the contradiction.
    if (!open.empty()) timeout.tests = std::move(open);
  }
  std::erase_if(result.timeouts, [](const auto& timeout) { return timeout.tests.empty(); });
  return result;
}

}  // namespace arbitro::authoring
