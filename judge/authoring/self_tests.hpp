#pragma once

#include "grading/test_set.hpp"

namespace arbitro::authoring {

/// Runs the package's self-tests, which are examples that its validators and its checker must
/// accept or reject, and reports those that fail. The validators must compile.
std::vector<Diagnostic> failed_self_tests(grading::JuryPrograms& jury, const grading::TestSet& set,
                                          Progress& progress);

}  // namespace arbitro::authoring
