// Formats the results of `list`, `show`, `validate` and `generate` as text for a terminal.
#pragma once

#include "model/problem.hpp"
#include "model/report.hpp"
#include "report/text/table.hpp"

namespace arbitro::report {

std::string to_text(const std::vector<Problem>& problems, const Palette& palette);
std::string to_text(const Problem& problem, const Palette& palette);
std::string to_text(const Validation& validation, const Palette& palette);
std::string to_text(const GeneratedTests& generated, const Palette& palette);

}  // namespace arbitro::report
