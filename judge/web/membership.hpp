#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

/// Edits the memberships of some users in the visit's contest, so that the next page shows the
/// change.
inline void change_memberships(const Visit& visit, const std::vector<contest::Id>& users,
                               const db::MemberEdit& edit) {
  db::edit_members(visit.database(), visit.contest(), users, visit.user_id(), edit);
  for (const contest::Id user : users) visit.site.cache.refresh_user(user);
}

/// Edits the sender's own membership, and brings the visit up to date.
inline void change_own_membership(Visit& visit, const db::MemberEdit& edit) {
  change_memberships(visit, {visit.user_id()}, edit);
  const auto access = db::find_access(visit.database(), visit.contest().slug, visit.user_id());
  if (access) visit.stored_member = access->member;
}

}  // namespace arbitro::web
