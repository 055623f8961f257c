// Formats a gradebook as CSV for a spreadsheet, and as text for a terminal.
#pragma once

#include "model/gradebook.hpp"
#include "report/text/table.hpp"

namespace arbitro::report {

/// Returns the grades as CSV. It starts with a byte order mark, which Excel needs to detect UTF-8.
std::string to_csv(const Gradebook& gradebook);

/// Returns a summary of each problem, then the judge errors, ungraded files, remarks and changed
/// scores that the teacher should review.
std::string to_text(const Gradebook& gradebook, const Palette& palette);

}  // namespace arbitro::report
