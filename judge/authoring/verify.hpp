#pragma once

#include "grading/jury_programs.hpp"
#include "model/report.hpp"

namespace arbitro::authoring {

/// Checks that the tests are valid, that the stored answers and checksums are correct, and that
/// each listed solution gets its expected result. Throws JudgeError if one of the problem's
/// programs fails.
Verification verify(grading::JuryPrograms& jury, bool all_tests, Progress& progress);

}  // namespace arbitro::authoring
