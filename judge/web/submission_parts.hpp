// How a submission is shown wherever it is listed.
#pragma once

#include "web/page_parts.hpp"

namespace arbitro {

Html status_badge(const Submission& submission);

/// Nothing after a judge error, which is no score.
Html points_of(const Summary& summary);

/// The verdict and the points.
Html outcome_of(const Summary& summary);

Html submission_link(Id id);
std::string language_name(const Visit& visit, const std::string& id);

bool any_pending(const std::vector<Submission>& submissions);

Html submission_table(const Visit& visit, const std::vector<Submission>& submissions);

}  // namespace arbitro
