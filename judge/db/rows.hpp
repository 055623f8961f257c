// Reads and writes the rows of users and memberships, within a transaction that the caller runs.
#pragma once

#include "contest/member.hpp"
#include "db/sql.hpp"

namespace arbitro::db::sql {

constexpr const char* user_columns =
    "users.id, name, display_name, is_admin, is_suspended, team_in";
constexpr std::size_t user_column_count = 6;

/// Reads the `user_columns` with which the row starts.
contest::User user_from(const Row& row);
std::optional<contest::User> user_from(const std::optional<Row>& row);

/// Locks the user's row until the transaction ends. Throws UsageError if there is no such user.
contest::User lock_user(Connection& link, contest::Id user);

/// Ends all the user's sessions, and revokes their tokens.
void end_credentials(Connection& link, contest::Id user);

constexpr const char* member_columns =
    "role, joined, started, virtual_start, extra_time, adjustments, team_id, team";

/// Reads the `member_columns`, from index `first` on. Returns nullopt if an outer join found none.
std::optional<contest::Member> member_from(const Row& row, std::size_t first);

std::optional<contest::Member> load_member(Connection& link, contest::Id contest, contest::Id user);

struct MemberChange {
  contest::Id contest = 0;
  contest::Id user = 0;
  contest::Id actor = 0;
};

/// Stores the membership, and records how it differs from `before`.
void save_member(Connection& link, const MemberChange& change,
                 const std::optional<contest::Member>& before, const contest::Member& after);

/// Returns the id of the contest that a ContestProblem::key() belongs to, or 0 if that contest is
/// not stored yet.
contest::Id contest_of_problem(Connection& link, const std::string& key);

}  // namespace arbitro::db::sql
