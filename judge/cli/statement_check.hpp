#pragma once

#include "cli/grading_environment.hpp"

namespace arbitro::cli {

/// Returns what a site would say of the problem's statements. Only LaTeX needs the sandbox, so
/// `environment` is made only for that.
std::vector<Diagnostic> statement_warnings(const Context& context, const Problem& problem,
                                           std::optional<GradingEnvironment>& environment);

}  // namespace arbitro::cli
