// Shows whose results a change would move, and lets it go ahead only once that is confirmed.
#pragma once

#include "db/contests.hpp"
#include "service/results.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

/// Returns the page that asks for a confirmation, or nullopt if nobody moves or the form confirms
/// these moves. If further people's own results would change by then, the page is shown again.
/// `back` is where to go instead.
std::optional<http::Response> ask_to_confirm(const Visit& visit,
                                             const std::vector<service::Move>& moves,
                                             const std::string& back);

/// Edits the visit's contest once any moves are confirmed, and then redirects to `next`.
http::Response edit_once_confirmed(const Visit& visit, const db::ContestEdit& edit,
                                   const std::string& next);

}  // namespace arbitro::web
