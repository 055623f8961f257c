#pragma once

#include "grading/test_set.hpp"

namespace arbitro::authoring {

/// Warns of each subtask whose constraints admit all the tests of an earlier subtask, but that a
/// submission can solve without passing them. The validators must compile.
std::vector<Diagnostic> missing_inclusions(grading::JuryPrograms& jury, const grading::TestSet& set,
                                           Progress& progress);

}  // namespace arbitro::authoring
