#pragma once

#include "grading/test_set.hpp"

namespace arbitro {

/// Adds to the verification, whose solutions have been tried, what is weak about the package.
void probe_package(Jury& jury, const TestSet& tests, Verification& verification,
                   Progress& progress);

}  // namespace arbitro
