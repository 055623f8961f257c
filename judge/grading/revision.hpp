#pragma once

#include "grading/test_set.hpp"

namespace arbitro::grading {

/// A digest of all that a submission's result depends on, apart from the machine.
Digest revision_of(JuryPrograms& jury, const TestSet& tests);

}  // namespace arbitro::grading
