// Renders the parts of a submission's result that appear both on the page of `grade` and on a
// student's feedback page.
#pragma once

#include "model/report.hpp"
#include "model/test_preview.hpp"
#include "report/html/html.hpp"

namespace arbitro::report {

/// Formats a score as "30 / 40", or as just "30" if `maximum` is 0.
std::string points_out_of(const Score& score, const Score& maximum);

/// Renders a row for each subtask. If `scored` is false, the points are shown as "?".
Html subtask_table(const Report& report, bool scored);
Html test_table(const Report& report, bool scored);

/// Renders the report's notes, or nothing if it has none.
Html notes_on(const Report& report);

/// Renders a card for one test, with its message, input, output, answer and picture.
Html preview_card(const TestPreview& preview, const TestResult& result);

}  // namespace arbitro::report
