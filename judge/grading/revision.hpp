#pragma once

#include "grading/test_set.hpp"

namespace arbitro::grading {

/// Returns the problem's revision: a digest of everything that a submission's result depends on,
/// apart from the machine.
Digest revision_of(JuryPrograms& jury, const TestSet& tests);

}  // namespace arbitro::grading
