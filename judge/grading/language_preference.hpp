// Chooses the language in which a package's own judge would run a program.
#pragma once

#include "languages/compiler.hpp"
#include "model/problem.hpp"

namespace arbitro::grading {

/// Changes the language of `sources` if one of Problem::preferred_languages applies to them and is
/// installed. `is_solution` is true for a submission or a listed solution.
void apply_language_preference(const Problem& problem, languages::Compiler& compiler,
                               bool is_solution, languages::Sources& sources);

/// Returns a warning for each preferred language that is not installed.
std::vector<Diagnostic> unmet_language_preferences(const Problem& problem,
                                                   languages::Compiler& compiler);

}  // namespace arbitro::grading
