// Checks whether the tests reach the minimum and maximum values that the validators allow.
#pragma once

#include "grading/test_set.hpp"

namespace arbitro::authoring {

/// Returns warnings about the bounds that no test reaches, in the whole problem and in each
/// subtask. Uses only the validators whose source code shows that they can log their bounds. The
/// validators must compile.
std::vector<Diagnostic> unreached_bounds(grading::JuryPrograms& jury, const grading::TestSet& set,
                                         Progress& progress);

/// Returns the validator calls for a test: the test's own if it has any, otherwise those of the
/// first subtask that contains it, and otherwise the problem's.
std::vector<ValidatorCall> validator_calls_for(const Problem& problem, std::size_t test);

}  // namespace arbitro::authoring
