// The values for showing submissions, shared by all the pages that list them.
#pragma once

#include "web/pages/page_parts.hpp"

namespace arbitro::web {

/// Returns the values for site/parts/outcome: the verdict, and the points out of the maximum. A
/// judge error has no points.
views::Values outcome_of(const contest::Summary& summary);

/// Returns the values for site/parts/link, with the submission's number.
views::Values submission_link(contest::Id id);

/// Returns the values for site/parts/status and for a row of site/parts/submissions.
views::Values submission_values(const Visit& visit, const contest::Submission& submission);
views::List submission_rows(const Visit& visit,
                            const std::vector<contest::Submission>& submissions);

bool any_pending(const std::vector<contest::Submission>& submissions);

}  // namespace arbitro::web
