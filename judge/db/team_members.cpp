#include "db/team_members.hpp"

#include <fmt/core.h>

#include "base/text/encoding.hpp"

namespace arbitro::db::sql {
namespace {

/// Moves the user's portable submissions from one team to another, where 0 stands for no team.
std::size_t move_submissions(Connection& link, const MemberChange& change, contest::Id from,
                             contest::Id to) {
  const std::vector<Row> moved = link.rows(
      "UPDATE submissions SET user_id = $4, sender = $5, is_portable = $6 WHERE contest = $1 AND "
      "user_id IN ($2, $3) AND (user_id = $2 OR (sender = $2 AND is_portable = 1)) RETURNING id",
      {change.contest, change.user, from, to != 0 ? to : change.user, to != 0 ? change.user : 0,
       to != 0});
  for (const contest::Id team : {from, to}) {
    if (team != 0 && !moved.empty()) link.announce({Change::Kind::user, team});
  }
  for (const Row& row : moved) link.announce({Change::Kind::submission, row[0].number});
  return moved.size();
}

}  // namespace

std::map<contest::Id, std::vector<contest::User>> team_members(Connection& link,
                                                               contest::Id contest) {
  const std::string role = to_string(contest::Role::contestant);
  std::map<contest::Id, std::vector<contest::User>> members;
  for (const Row& row :
       link.rows(fmt::format("SELECT {}, team_id FROM memberships JOIN users ON users.id = user_id "
                             "WHERE contest = $1 AND team_id <> 0 AND role = $2 ORDER BY users.id",
                             user_columns),
                 {contest, role}))
    members[row[user_column_count].number].push_back(user_from(row));
  return members;
}

std::optional<Joined> join_team(Connection& link, const MemberChange& change, contest::Id team) {
  const contest::User user = lock_user(link, change.user);
  const std::optional<contest::Member> before = load_member(link, change.contest, change.user);
  contest::Member after = before.value_or(contest::Member());
  if (team != 0) {
    if (user.is_admin || user.is_team || after.role > contest::Role::contestant)
      throw UsageError(quoted_excerpt(user.name) + " is on the staff, and cannot be in a team");
    after.role = contest::Role::contestant;
  }
  const contest::Id old_team = std::exchange(after.team_id, team);
  if (after == before.value_or(contest::Member())) return std::nullopt;
  save_member(link, change, before, after);
  link.announce({Change::Kind::user, change.user});
  return Joined{old_team == team ? 0 : move_submissions(link, change, old_team, team),
                after.started};
}

void follow_author(Connection& link, contest::Id submission) {
  constexpr std::string_view team =
      "(SELECT team_id FROM memberships WHERE memberships.contest = submissions.contest "
      "AND memberships.user_id = submissions.user_id AND role = $2)";
  const std::string role = to_string(contest::Role::contestant);
  link.run(fmt::format("UPDATE submissions SET sender = user_id, user_id = {0}, is_portable = 1 "
                       "WHERE id = $1 AND {0} <> 0",
                       team),
           {submission, role});
}

}  // namespace arbitro::db::sql
