// Computes scores from a tree of test groups, as Kattis packages define them.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "model/problem.hpp"
#include "model/report.hpp"

namespace arbitro::scoring {

/// The result of a group or of one of its members. The verdict is never PA: an accepted result is
/// AC even with partial points.
struct GroupResult {
  Verdict verdict = Verdict::AC;
  Score points;
  std::string fault;  ///< The reason for a JE verdict that no single test caused.
};

/// Returns whether `left` is below `right` by more than 0.0001. The tolerance allows for the
/// rounded numbers that checkers and packages write.
bool is_clearly_below(const Score& left, const Score& right);

/// Runs the problem's group grader to compute a group's result from the results of its members.
using GroupGrader = std::function<GroupResult(const Group&, const std::vector<GroupResult>&)>;

/// Returns each group's result by name, with the root's under "". Groups that were skipped after a
/// rejection are absent. The groups named in `blocked` get no points.
std::map<std::string, GroupResult> evaluate_groups(const Problem& problem,
                                                   const std::vector<TestResult>& tests,
                                                   const std::set<std::string>& blocked,
                                                   const GroupGrader& grader);

/// A half-open range of test indices: `first` is included, and `end` is not.
struct TestRange {
  std::size_t first = 0;
  std::size_t end = 0;
};

/// Returns, for each test, the ranges of tests that are certain not to count if that test is
/// rejected.
std::vector<std::vector<TestRange>> tests_cut_off(const Problem& problem);

}  // namespace arbitro::scoring
