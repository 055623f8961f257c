// Whether the tests reach the bounds that the validators declare.
#pragma once

#include "grading/test_set.hpp"

namespace arbitro::authoring {

/// Warnings of the bounds that no test of the whole problem reaches. Only validators whose sources
/// show that they can log their bounds are asked. They must have compiled.
std::vector<Diagnostic> unreached_bounds(grading::JuryPrograms& jury, const grading::TestSet& set,
                                         Progress& progress);

/// How a test is validated: in its own way, or as in the first subtask that holds it.
std::vector<ValidatorCall> own_validation(const Problem& problem, std::size_t test);

}  // namespace arbitro::authoring
