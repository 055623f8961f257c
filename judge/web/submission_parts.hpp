// HTML fragments for showing submissions, shared by all the pages that list them.
#pragma once

#include "web/page_parts.hpp"

namespace arbitro::web {

report::Html status_badge(const contest::Submission& submission);

/// Returns the score out of the maximum, or empty HTML for a judge error, which has no score.
report::Html points_of(const contest::Summary& summary);

/// Returns the verdict's badge followed by the points.
report::Html outcome_of(const contest::Summary& summary);

report::Html submission_link(contest::Id id);
std::string language_name(const Visit& visit, const std::string& id);

bool any_pending(const std::vector<contest::Submission>& submissions);

report::Html submission_table(const Visit& visit,
                              const std::vector<contest::Submission>& submissions);

}  // namespace arbitro::web
