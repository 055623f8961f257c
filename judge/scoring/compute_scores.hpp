#pragma once

#include "scoring/groups.hpp"

namespace arbitro::scoring {

/// Computes the report's subtask results, score and verdict from `report.compile` and
/// `report.tests`, which must have one entry for each of the problem's tests. Set `all_tests` if no
/// test was skipped. A subtask with an unsolved prerequisite then gets a verdict, but still no
/// points.
void compute_scores(const Problem& problem, bool all_tests, Report& report,
                    const GroupGrader& grader = {});

}  // namespace arbitro::scoring
