// The values that describe a submission's result: on the page of `grade`, on a student's feedback
// page and on the site.
#pragma once

#include "model/report.hpp"
#include "model/test_preview.hpp"
#include "views/value.hpp"

namespace arbitro::report {

/// Returns the values for parts/notes, parts/subtasks and parts/tests, and the compiler's log. If
/// `scored` is false, no points are shown.
views::Values result_values(const Report& report, bool scored);

/// Returns the values for parts/preview, for each of `previews` whose test is in the report.
views::List preview_cards(const Report& report, const std::vector<TestPreview>& previews);

}  // namespace arbitro::report
