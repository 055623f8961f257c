// Stores each user's part in each contest. A user who has no stored membership is whatever
// contest::member_or_default() says.
#pragma once

#include <functional>
#include <map>

#include "contest/member.hpp"
#include "db/database.hpp"

namespace arbitro::db {

/// What a request needs to know of its contest from the database itself, so that it never acts on
/// outdated times or rights.
struct ContestAccess {
  contest::Id contest = 0;
  std::int64_t version = 0;
  /// For a contestant in a team, these two are the team's. Otherwise they are the user's own.
  std::optional<contest::Member> member;
  contest::Id participant = 0;
  std::optional<contest::Member> own_member;
};

/// Returns nullopt if there is no such contest. `user` is 0 for a visitor.
std::optional<ContestAccess> find_access(Database& database, const std::string& slug,
                                         contest::Id user);

using Members = std::map<contest::Id, contest::Member>;

/// Returns a contest's stored memberships, by user.
Members members_of(Database& database, contest::Id contest);

/// Returns a user's stored memberships, by contest.
Members memberships_of(Database& database, contest::Id user);

/// Like memberships_of(), but with the team's membership wherever the user is in a team.
Members memberships_applying_to(Database& database, contest::Id user);

/// Returns everybody who has a stored membership and, if the contest is for everyone, all others.
std::vector<contest::Participant> participants_of(Database& database,
                                                  const contest::Contest& contest);

/// Returns part of the list of stored memberships, without teams, in order of the users' ids.
std::vector<contest::Participant> list_members(Database& database, contest::Id contest,
                                               std::size_t first, std::size_t most);
std::size_t count_members(Database& database, contest::Id contest);

/// Changes a membership, or throws to leave all as they are. It may be called several times, and
/// must not use the database.
using MemberEdit = std::function<void(contest::Member&)>;

/// Applies `edit` to each user's present membership, and records what changed. Returns the number
/// of users for whom anything did. A member who is no longer a contestant leaves their team.
std::size_t edit_members(Database& database, const contest::Contest& contest,
                         std::vector<contest::Id> users, contest::Id actor, const MemberEdit& edit);

}  // namespace arbitro::db
