#include "db/user_deletion.hpp"

#include <fmt/core.h>

#include "db/codec.hpp"
#include "db/events.hpp"
#include "db/rows.hpp"

namespace arbitro::db {
namespace {

/// The jobs go first: a worker that is grading one of them then loses its lease, and saves nothing.
void delete_submissions(sql::Connection& link, contest::Id user) {
  // The lines stay if they still hold a job of a submission that a team has taken over.
  link.run(
      "DELETE FROM lines WHERE user_id = $1 AND NOT EXISTS (SELECT 1 FROM jobs JOIN "
      "submissions ON id = submission WHERE jobs.user_id = $1 AND submissions.user_id <> $1)",
      {user});
  constexpr std::string_view own = "submission IN (SELECT id FROM submissions WHERE user_id = $1)";
  link.run(fmt::format("DELETE FROM jobs WHERE {}", own), {user});
  link.run(
      fmt::format("DELETE FROM reports WHERE result IN (SELECT id FROM results WHERE {})", own),
      {user});
  for (const char* table : {"comments", "rejudged", "rejudges", "results", "submitted_files"})
    link.run(fmt::format("DELETE FROM {} WHERE {}", table, own), {user});
  link.run("DELETE FROM submissions WHERE user_id = $1", {user});
}

}  // namespace

void delete_user(Database& database, contest::Id user, contest::Id actor) {
  // The user's row stays, so that nobody else gets its id. No real name holds a line break.
  const std::string unused_name = fmt::format("\n{}", user);
  const std::string no_details = sql::encode(sql::Texts());
  sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
    link.run("{one_at_a_time}", {int{sql::rejudges_lock}});
    sql::lock_user(link, user);
    delete_submissions(link, user);
    link.run("DELETE FROM memberships WHERE user_id = $1", {user});
    for (const sql::Row& row :
         link.rows("UPDATE messages SET is_withdrawn = 1, question = {empty}, answer = {empty} "
                   "WHERE asker = $1 AND is_public = 0 RETURNING id",
                   {user}))
      link.announce({Change::Kind::message, row[0].number});
    link.run(
        "UPDATE users SET is_deleted = 1, is_admin = 0, folded_name = $2, name = {empty}, "
        "display_name = {empty}, password_hash = {empty}, id_number = {empty}, email = {empty} "
        "WHERE id = $1",
        {user, unused_name});
    link.run("UPDATE events SET details = $2 WHERE user_id = $1", {user, no_details});
    link.run("DELETE FROM identities WHERE user_id = $1", {user});
    sql::end_credentials(link, user);
    sql::record(link, {contest::action::user_deleted, actor, 0, user});
    link.announce({Change::Kind::user, user});
  });
}

}  // namespace arbitro::db
