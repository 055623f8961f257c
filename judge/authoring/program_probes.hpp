// Tests a problem's checker and validators by giving them malformed data. The probes use only a few
// small tests, and their runs are cached.
#pragma once

#include "grading/test_set.hpp"

namespace arbitro::authoring {

/// Gives the checker malformed outputs. Reports those that make it fail, and those that get full
/// marks although they cannot be correct. Interactive and multi-pass problems are not probed,
/// because they have no single output to replace.
std::vector<Diagnostic> probe_checker(grading::JuryPrograms& jury, const grading::TestSet& set);

struct ValidatorFindings {
  std::vector<Diagnostic> faults;
  std::vector<Diagnostic> warnings;
};

/// Gives the validators junk input. Accepting pure junk, or crashing, is a fault. Accepting a valid
/// input followed by junk is a warning. Throws PackageError if a validator does not compile.
ValidatorFindings probe_validators(grading::JuryPrograms& jury, const grading::TestSet& set);

}  // namespace arbitro::authoring
