// Bad data for a problem's checker and validators, on a few small tests and through the cache.
#pragma once

#include "grading/test_set.hpp"

namespace arbitro::authoring {

/// The outputs on which the checker fails, and those that get full marks though they cannot be
/// right. Where a dialogue is judged, there is no output to probe with.
std::vector<Diagnostic> probe_checker(grading::JuryPrograms& jury, const grading::TestSet& set);

struct ValidatorFindings {
  std::vector<Diagnostic> faults;
  std::vector<Diagnostic> warnings;
};

/// Accepting junk, or crashing on it, is a fault. Throws PackageError if one does not compile.
ValidatorFindings probe_validators(grading::JuryPrograms& jury, const grading::TestSet& set);

}  // namespace arbitro::authoring
