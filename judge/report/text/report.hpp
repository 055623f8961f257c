// Results for a person to read.
#pragma once

#include "model/report.hpp"
#include "report/text/table.hpp"

namespace arbitro::report {

/// The subtask table, and the tests that decided them; with `every_test`, a table of tests too.
std::string to_text(const Report& report, const Palette& palette, bool every_test = false);

/// The verdict and the score alone, on one line.
std::string summary_of(const Report& report, const Palette& palette);

std::string to_text(const Judgement& judgement, const Palette& palette);

/// Everything but the program's output.
std::string to_text(const TrialRun& trial, const Palette& palette);

}  // namespace arbitro::report
