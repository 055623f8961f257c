// Moves users into and out of teams, within a transaction that the caller runs.
//
// A submission that a user made while in no team is marked `is_portable` when they join one. It
// belongs to whichever team they are in, so that enrolling somebody late or in the wrong team can
// be put right. Any other submission of a team is that team's for good. Questions follow the
// same rule, through their column `portable_for`.
#pragma once

#include <map>

#include "db/rows.hpp"

namespace arbitro::db::sql {

/// Returns the members of each team, by the team's User::id.
std::map<contest::Id, std::vector<contest::User>> team_members(Connection& link,
                                                               contest::Id contest);

struct Joined {
  std::size_t moved_submissions = 0;
  contest::Member member;  ///< The user's own membership, as it is now.
};

/// Enrols the user in `team`, or takes them out of theirs if that is 0. Returns nullopt if that
/// changes nothing. Throws UsageError if one of the staff is to join, or a user with an adjusted
/// grade.
std::optional<Joined> join_team(Connection& link, const MemberChange& change, contest::Id team);

/// Gives a new submission to its author's team, if they joined one while it was on its way. The
/// author's row must be locked.
void follow_author(Connection& link, contest::Id submission);

}  // namespace arbitro::db::sql
