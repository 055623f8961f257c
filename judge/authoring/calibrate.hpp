#pragma once

#include "grading/test_set.hpp"
#include "model/test_strength.hpp"

namespace arbitro::authoring {

/// Times the solutions, bypassing the cache, and proposes a time limit. Each solution is measured
/// on the tests that the package expects it to finish in time, and on those where it is expected to
/// time out. Throws UsageError if no correct solution can run on this machine.
Calibration calibrate(grading::JuryPrograms& jury, const grading::TestSet& tests,
                      Progress& progress);

}  // namespace arbitro::authoring
