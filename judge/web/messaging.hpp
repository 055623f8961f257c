// Validates and stores new messages, for both the pages and the Contest API. The text and the
// problem's slug are the fields `text` and `problem` of the visit's form.
#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

/// Returns whether a message may be about one of the problems. Before the start, even the staff
/// cannot choose a problem, because the message would reveal its name.
inline bool may_name_problem(const Visit& visit) { return visit.phase() != contest::Phase::before; }

/// These two return the id of the new message.
contest::Id take_question(const Visit& visit);
contest::Id take_announcement(const Visit& visit);

}  // namespace arbitro::web
