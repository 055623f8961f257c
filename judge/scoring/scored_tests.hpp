// The rules for problems in which nobody need hand in anything for a test that is worth no points.
#pragma once

#include <vector>

#include "model/problem.hpp"
#include "model/report.hpp"

namespace arbitro::scoring {

/// Returns, for each test, whether it belongs to a subtask that is worth points.
std::vector<bool> scored_tests(const Problem& problem);

/// Takes the verdict from the scored tests alone, since nobody need hand in a sample's output. The
/// verdict stays if a sample costs points, as it does when it is a prerequisite.
void ignore_unscored_failures(const std::vector<bool>& is_scored, Report& report);

}  // namespace arbitro::scoring
