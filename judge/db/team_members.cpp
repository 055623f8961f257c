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

/// Does for the user's questions what move_submissions() does.
void move_questions(Connection& link, const MemberChange& change, contest::Id to) {
  for (const Row& row : link.rows(
           "UPDATE messages SET asker = $3, portable_for = $4 WHERE contest = $1 AND "
           "(asker = $2 OR portable_for = $2) RETURNING id",
           {change.contest, change.user, to != 0 ? to : change.user, to != 0 ? change.user : 0}))
    link.announce({Change::Kind::message, row[0].number});
}

}  // namespace

std::map<contest::Id, std::vector<contest::User>> team_members(Connection& link,
                                                               contest::Id contest) {
  std::map<contest::Id, std::vector<contest::User>> members;
  for (const Row& row :
       link.rows(fmt::format("SELECT {}, team_id FROM memberships JOIN users ON users.id = user_id "
                             "WHERE contest = $1 AND team_id <> 0 ORDER BY users.id",
                             user_columns),
                 {contest}))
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
    if (after.team_id == 0 && !after.adjustments.empty()) {
      throw UsageError(quoted_excerpt(user.name) +
                       " has a grade that the staff have set or excused; remove that first");
    }
    after.role = contest::Role::contestant;
  }
  const contest::Id old_team = std::exchange(after.team_id, team);
  if (old_team == team) return std::nullopt;
  // Whoever has seen the problems on a team's clock gets no second one.
  if (old_team != 0 && !after.started)
    after.started = load_member(link, change.contest, old_team).value().started;
  save_member(link, change, before, after);
  link.announce({Change::Kind::user, change.user});
  move_questions(link, change, team);
  return Joined{move_submissions(link, change, old_team, team), after};
}

void follow_author(Connection& link, contest::Id submission) {
  constexpr std::string_view team =
      "(SELECT team_id FROM memberships WHERE memberships.contest = submissions.contest "
      "AND memberships.user_id = submissions.user_id)";
  link.run(fmt::format("UPDATE submissions SET sender = user_id, user_id = {0}, is_portable = 1 "
                       "WHERE id = $1 AND {0} <> 0",
                       team),
           {submission});
}

}  // namespace arbitro::db::sql
