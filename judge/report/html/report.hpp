// Renders the --html pages of `grade` and `verify`. Each page is one self-contained HTML file.
#pragma once

#include "report/page_subjects.hpp"
#include "views/page_language.hpp"

namespace arbitro::report {

std::string to_html(const GradedSubmission& graded,
                    const views::PageLanguage& language = views::english());
std::string to_html(const std::vector<VerifiedProblem>& problems,
                    const views::PageLanguage& language = views::english());

}  // namespace arbitro::report
