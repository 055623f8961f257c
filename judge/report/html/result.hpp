// One submission's result, as the parts that a grade's page and a student's page have in common.
#pragma once

#include "model/exhibit.hpp"
#include "model/report.hpp"
#include "report/html/html.hpp"

namespace arbitro::report {

/// "30 / 40", or the score alone if `most` is 0.
std::string points_out_of(const Score& score, const Score& most);

/// Unless `scored`, the points are shown as not known.
Html subtask_table(const Report& report, bool scored);
Html test_table(const Report& report, bool scored);

/// The test's message, and its input, output, answer and picture.
Html exhibit_card(const Exhibit& exhibit, const TestResult& result);

}  // namespace arbitro::report
