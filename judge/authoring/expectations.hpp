#pragma once

#include "model/problem.hpp"
#include "model/report.hpp"

namespace arbitro::authoring {

/// Whether what is expected of it can be told only if no test is skipped.
bool needs_all_tests(const Solution& solution);

/// The ways in which a report differs from what the package says of the solution.
std::vector<Surprise> surprises_in(const Report& report, const Solution& solution);

}  // namespace arbitro::authoring
