// Formats the result of `strengthen`, as text and as JSON.
#pragma once

#include "model/gaps.hpp"
#include "report/text/table.hpp"

namespace arbitro::report {

std::string to_text(const GapReport& report, const Palette& palette);
/// Returns a one-line summary.
std::string summary_of(const GapReport& report, const Palette& palette);
std::string to_json(const GapReport& report);

}  // namespace arbitro::report
