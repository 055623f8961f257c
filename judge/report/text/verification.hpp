// Formats the results of `verify` as text for a terminal.
#pragma once

#include "model/report.hpp"
#include "report/text/table.hpp"

namespace arbitro::report {

std::string to_text(const Verification& verification, const Palette& palette);

/// Returns one line that says whether the problem passed.
std::string summary_of(const Verification& verification, const Palette& palette);

}  // namespace arbitro::report
