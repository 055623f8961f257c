// How a submission is shown wherever it is listed.
#pragma once

#include "web/page_parts.hpp"

namespace arbitro::web {

report::Html status_badge(const contest::Submission& submission);

/// Nothing after a judge error, which is no score.
report::Html points_of(const contest::Summary& summary);

/// The verdict and the points.
report::Html outcome_of(const contest::Summary& summary);

report::Html submission_link(contest::Id id);
std::string language_name(const Visit& visit, const std::string& id);

bool any_pending(const std::vector<contest::Submission>& submissions);

report::Html submission_table(const Visit& visit,
                              const std::vector<contest::Submission>& submissions);

}  // namespace arbitro::web
