// Compares a solution's report with the results that the package expects of that solution.
#pragma once

#include "model/problem.hpp"
#include "model/report.hpp"

namespace arbitro::authoring {

/// Returns whether the solution's expectations can be checked only by running every test.
bool needs_all_tests(const Solution& solution);

/// Returns each way in which the report differs from what the package expects of the solution.
std::vector<Surprise> surprises_in(const Report& report, const Solution& solution);

}  // namespace arbitro::authoring
