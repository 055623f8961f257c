#include "db/members.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "db/rows.hpp"
#include "db/team_members.hpp"

namespace arbitro::db {
namespace {

Members select_members(Database& database, const char* key, const char* column, contest::Id id) {
  const std::string statement =
      fmt::format("SELECT {}, {} FROM memberships WHERE {} = $1", key, sql::member_columns, column);
  Members members;
  for (const sql::Row& row : sql::read_rows(database, statement, {id}))
    members[row[0].number] = sql::member_from(row, 1).value();
  return members;
}

constexpr const char* members_with_users =
    "memberships JOIN users ON users.id = user_id WHERE contest = $1";
constexpr const char* is_no_team = "team = {empty}";

std::vector<contest::Participant> select_participants(Database& database, const std::string& from,
                                                      const sql::Values& values) {
  const std::string statement =
      fmt::format("SELECT {}, {} FROM {}", sql::user_columns, sql::member_columns, from);
  std::vector<contest::Participant> participants;
  for (const sql::Row& row : sql::read_rows(database, statement, values)) {
    auto member = sql::member_from(row, sql::user_column_count).value_or(contest::Member());
    participants.push_back({sql::user_from(row), std::move(member)});
  }
  return participants;
}

}  // namespace

std::optional<ContestAccess> find_access(Database& database, const std::string& slug,
                                         contest::Id user) {
  return sql::transact(
      database, sql::Mode::read, [&](sql::Connection& link) -> std::optional<ContestAccess> {
        const auto row = link.row(
            fmt::format("SELECT id, version, {} FROM contests LEFT JOIN memberships "
                        "ON contest = id AND user_id = $2 WHERE slug = $1 AND is_deleted = 0",
                        sql::member_columns),
            {slug, user});
        if (!row) return std::nullopt;
        const std::optional<contest::Member> own = sql::member_from(*row, 2);
        ContestAccess access{row->at(0).number, row->at(1).number, own, user, own};
        if (own && own->is_in_team()) {
          access.participant = own->team_id;
          access.member = sql::load_member(link, access.contest, own->team_id).value();
        }
        return access;
      });
}

Members members_of(Database& database, contest::Id contest) {
  return select_members(database, "user_id", "contest", contest);
}

Members memberships_of(Database& database, contest::Id user) {
  return select_members(database, "contest", "user_id", user);
}

Members memberships_applying_to(Database& database, contest::Id user) {
  Members members = memberships_of(database, user);
  for (auto& [contest, member] : members) {
    if (!member.is_in_team()) continue;
    const Members of_team = memberships_of(database, member.team_id);
    if (!of_team.empty()) member = of_team.begin()->second;
  }
  return members;
}

std::vector<contest::Participant> participants_of(Database& database,
                                                  const contest::Contest& contest) {
  return select_participants(database,
                             contest.admission == contest::Admission::everyone
                                 ? "users LEFT JOIN memberships ON users.id = user_id "
                                   "AND contest = $1 WHERE is_deleted = 0 AND team_in IN (0, $1)"
                                 : members_with_users,
                             {contest.id});
}

std::vector<contest::Participant> list_members(Database& database, contest::Id contest,
                                               std::size_t first, std::size_t most) {
  return select_participants(
      database,
      fmt::format("{} AND {} ORDER BY user_id LIMIT $2 OFFSET $3", members_with_users, is_no_team),
      {contest, sql::at_most(most), first});
}

std::size_t count_members(Database& database, contest::Id contest) {
  return sql::read_row(
             database,
             fmt::format("SELECT COUNT(*) FROM memberships WHERE contest = $1 AND {}", is_no_team),
             {contest})
      ->front()
      .count();
}

std::size_t edit_members(Database& database, const contest::Contest& contest,
                         std::vector<contest::Id> users, contest::Id actor,
                         const MemberEdit& edit) {
  // Each user is edited once, and the rows are locked in one order, to avoid deadlocks.
  std::ranges::sort(users);
  users.erase(std::ranges::unique(users).begin(), users.end());
  return sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
    std::size_t changed = 0;
    for (const contest::Id user : users) {
      sql::lock_user(link, user);
      auto before = sql::load_member(link, contest.id, user);
      contest::Member after = contest::member_or_default(contest, before);
      edit(after);
      if (after.is_in_team() && after.role != contest::Role::contestant) {
        before = sql::join_team(link, {contest.id, user, actor}, 0).value().member;
        after = *before;
        edit(after);
      }
      // A contestant is stored even if that is the default, since the contest may later be closed.
      if (before ? after == *before : after.role == contest::Role::outsider) continue;
      sql::save_member(link, {contest.id, user, actor}, before, after);
      link.announce({Change::Kind::user, user});
      ++changed;
    }
    return changed;
  });
}

}  // namespace arbitro::db
