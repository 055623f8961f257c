#pragma once

#include "grading/test_set.hpp"
#include "model/test_strength.hpp"

namespace arbitro::authoring {

/// Measures the solutions afresh, where the package says that they are in time and where it says
/// that they are not. Throws UsageError if there is no right one that runs here.
Calibration calibrate(grading::JuryPrograms& jury, const grading::TestSet& tests,
                      Progress& progress);

}  // namespace arbitro::authoring
