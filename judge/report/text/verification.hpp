// What `verify` found, for a person to read.
#pragma once

#include "model/report.hpp"
#include "report/text/table.hpp"

namespace arbitro::report {

std::string to_text(const Verification& verification, const Palette& palette);

/// Whether it passed, on one line.
std::string summary_of(const Verification& verification, const Palette& palette);

}  // namespace arbitro::report
