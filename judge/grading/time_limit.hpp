// Derives the time limit from the solutions' running times, for packages that do not state a limit.
#pragma once

#include "grading/test_set.hpp"

namespace arbitro::grading {

/// Runs the solutions on their timed tests and returns the derived limit. The runs are cached, so
/// the limit stays the same from one call to the next on this machine. Adds a warning to `tests`
/// that names any solutions that cannot run here, and throws PackageError if none can run.
Duration derive_time_limit(JuryPrograms& jury, TestSet& tests, Progress& progress);

}  // namespace arbitro::grading
