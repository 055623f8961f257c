// Scoring by a tree of groups.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "model/problem.hpp"
#include "model/report.hpp"

namespace arbitro::scoring {

/// The verdict is never PA: what is accepted is AC, whatever its points.
struct GroupResult {
  Verdict verdict = Verdict::AC;
  Score points;
  std::string fault;  ///< For a JE that is no test's.
};

/// Whether it is less by more than the rounding of the numbers that programs and packages write.
bool is_clearly_below(const Score& left, const Score& right);

/// Asks the problem's own program for a group's result, given those of its members.
using GroupGrader = std::function<GroupResult(const Group&, const std::vector<GroupResult>&)>;

/// The results by group name, the root's under "". A group that did not count is absent. Those
/// named in `barred` get no points.
std::map<std::string, GroupResult> evaluate_groups(const Problem& problem,
                                                   const std::vector<TestResult>& tests,
                                                   const std::set<std::string>& barred,
                                                   const GroupGrader& grader);

/// Tests from `first` up to, but without, `end`.
struct TestRange {
  std::size_t first = 0;
  std::size_t end = 0;
};

/// For each test, those that certainly do not count once it is rejected.
std::vector<std::vector<TestRange>> tests_cut_off(const Problem& problem);

}  // namespace arbitro::scoring
