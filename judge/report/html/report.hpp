// Renders the --html pages of `grade` and `verify`. Each page is one self-contained HTML file.
#pragma once

#include "report/page_subjects.hpp"

namespace arbitro::report {

std::string to_html(const GradedSubmission& graded);
std::string to_html(const std::vector<VerifiedProblem>& problems);

}  // namespace arbitro::report
