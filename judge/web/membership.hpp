// Changes who takes part in the visit's contest, and how.
#pragma once

#include "db/members.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

/// Edits the memberships of some users or teams, so that the next page shows the change.
void change_memberships(const Visit& visit, const std::vector<contest::Id>& users,
                        const db::MemberEdit& edit);

/// Edits the sender's own membership or else their team's, and brings the visit up to date.
void change_own_membership(Visit& visit, const db::MemberEdit& edit);

/// Returns the users whose names stand in a field of the form, one on each line. Throws a Denial
/// if any has no account.
std::vector<contest::Id> users_listed(const Visit& visit, const std::string& field);

}  // namespace arbitro::web
