// What the pages of the reveal and of the balloons share.
#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

/// Returns the filter in the query's `organization` and `group`. Throws a 404 Denial if the contest
/// has no such one.
contest::TeamFilter team_filter_of(const Visit& visit);

/// Returns the values for site/parts/group_choice.
views::Values group_choice(const Visit& visit);

/// Returns the colour of the problem with this slug, or "" if it has none.
std::string color_of(const Visit& visit, const std::string& slug);

}  // namespace arbitro::web
