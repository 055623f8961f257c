#pragma once

#include "grading/test_set.hpp"

namespace arbitro::authoring {

/// Adds to the verification, whose solutions have been tried, what is weak about the package.
void probe_package(grading::JuryPrograms& jury, const grading::TestSet& tests,
                   Verification& verification, Progress& progress);

}  // namespace arbitro::authoring
