#pragma once

#include "scoring/groups.hpp"

namespace arbitro::scoring {

/// Fills in the subtasks, the score and the verdict from `report.compile` and `report.tests`, which
/// has one entry for each of the problem's tests. `all_tests` says that nothing was skipped, so a
/// subtask with an unmet requirement has a verdict, though it has no points.
void tally(const Problem& problem, bool all_tests, Report& report, const GroupGrader& grader = {});

}  // namespace arbitro::scoring
