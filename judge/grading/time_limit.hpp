// A time limit that a package leaves to be derived from its solutions.
#pragma once

#include "grading/test_set.hpp"

namespace arbitro::grading {

/// Measures the solutions on their timed tests, through the cache, so that the limit stays what it
/// is on this machine. Adds a warning for each that cannot run here. Throws PackageError if none
/// can.
Duration derive_time_limit(JuryPrograms& jury, TestSet& tests, Progress& progress);

}  // namespace arbitro::grading
