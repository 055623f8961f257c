#pragma once

#include "grading/test_set.hpp"

namespace arbitro::authoring {

/// Looks for weaknesses in the package and adds them to `verification`: a checker or validator that
/// mishandles bad data, bounds that no test reaches, tests that a subtask lacks, duplicate tests,
/// and solutions close to the time limit. `verification` must already hold the solutions' results.
void probe_package(grading::JuryPrograms& jury, const grading::TestSet& tests,
                   Verification& verification, Progress& progress);

}  // namespace arbitro::authoring
