// Formats grading results as text for a terminal.
#pragma once

#include "model/report.hpp"
#include "report/text/table.hpp"

namespace arbitro::report {

/// Returns a table of the subtasks, followed by the test that decided each subtask's result. With
/// `every_test`, also includes a table of all the tests.
std::string to_text(const Report& report, const Palette& palette, bool every_test = false);

/// Returns one line with just the verdict and the score.
std::string summary_of(const Report& report, const Palette& palette);

std::string to_text(const Judgement& judgement, const Palette& palette);

/// Describes a trial run. The program's stdout is not included; the caller prints that separately.
std::string to_text(const TrialRun& trial, const Palette& palette);

}  // namespace arbitro::report
