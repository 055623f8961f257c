// A gradebook for a spreadsheet, and for a terminal.
#pragma once

#include "model/gradebook.hpp"
#include "report/text/table.hpp"

namespace arbitro::report {

/// With a byte order mark, without which Excel does not take it for UTF-8.
std::string to_csv(const Gradebook& gradebook);

/// A summary, and all that the teacher has to look at.
std::string to_text(const Gradebook& gradebook, const Palette& palette);

}  // namespace arbitro::report
