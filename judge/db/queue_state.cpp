// Implements the monitoring part of queue.hpp: the list of workers and the state of the jobs.
#include "db/codec.hpp"
#include "db/queue.hpp"
#include "db/sql.hpp"

namespace arbitro::db {
namespace {

using sql::Connection;
using sql::Mode;

constexpr Milliseconds worker_memory = std::chrono::hours(1);

/// An SQL condition for jobs that are leased, paused or due. There are few of these, and they have
/// their own index, jobs_by_due.
constexpr std::string_view out_of_line = "is_rejudge IN (0, 1) AND due > 0";

std::string select_jobs(const std::string& rest) {
  return "SELECT submission, jobs.user_id, problem, jobs.language, jobs.is_rejudge, "
         "(SELECT name FROM workers WHERE id = worker AND due > {now}), {now} - queued, last_fault "
         "FROM " +
         rest;
}

std::string is_running() { return std::string(out_of_line) + " AND ticket <> 0 AND due > {now}"; }

void list_jobs(Connection& link, const std::string& rest, std::size_t most, QueueState& state) {
  if (state.first_jobs.size() >= most) return;
  for (const sql::Row& row :
       link.rows(select_jobs(rest + " LIMIT $1"), {sql::at_most(most - state.first_jobs.size())})) {
    state.first_jobs.push_back({row[0].number, row[1].number, row[2].bytes, row[3].bytes,
                                row[4].flag(), row[5].bytes, Milliseconds(row[6].number),
                                row[7].bytes});
  }
}

/// Appends waiting jobs to `state.first_jobs`. `kind` is an SQL condition on is_rejudge.
void list_waiting(Connection& link, const std::string& kind, std::size_t most, QueueState& state) {
  list_jobs(link,
            "jobs WHERE " + kind + " AND due > 0 AND (ticket = 0 OR due <= {now}) ORDER BY due",
            most, state);
  // List each user's first job, then each user's second, and so on. A row of `lines` stands for one
  // user's waiting jobs in one language, and the row with the lowest `place` is served next (see
  // lines.hpp). Only the rows with the lowest places can supply the first `most` jobs, so the rest
  // are not read.
  list_jobs(link,
            "(SELECT jobs.*, place, ROW_NUMBER() OVER (PARTITION BY jobs.user_id ORDER BY "
            "submission) AS turn FROM (SELECT * FROM lines WHERE " +
                kind +
                " ORDER BY place, head LIMIT 20 * $1) AS front JOIN jobs "
                "ON jobs.user_id = front.user_id AND jobs.is_rejudge = front.is_rejudge "
                "AND jobs.language = front.language AND due = 0) AS jobs "
                "ORDER BY turn, place, submission",
            most, state);
}

void list_workers(Connection& link, QueueState& state) {
  for (const sql::Row& row :
       link.rows("SELECT name, languages, slots, sandbox, {now} - heard, "
                 "(SELECT COUNT(*) FROM jobs WHERE " +
                     is_running() +
                     " AND worker = workers.id) "
                     "FROM workers WHERE heard > {now} - $1 AND is_retired = 0 ORDER BY id",
                 {worker_memory})) {
    const WorkerProfile profile{row[0].bytes, sql::decode<sql::Texts>(row[1].bytes), row[2].count(),
                                row[3].bytes};
    state.workers.push_back({profile, Milliseconds(row[4].number), row[5].count()});
  }
}

void count_jobs(Connection& link, QueueState& state) {
  for (const sql::Row& row :
       link.rows("SELECT is_rejudge, COUNT(*), COUNT(CASE WHEN ticket <> 0 AND due > {now} "
                 "THEN 1 END) FROM jobs GROUP BY is_rejudge",
                 {})) {
    (row[0].flag() ? state.waiting_rejudges : state.waiting) = row[1].count() - row[2].count();
    state.running += row[2].count();
  }
}

}  // namespace

contest::Id register_worker(Database& database, const WorkerProfile& profile) {
  const std::string languages = sql::encode(profile.languages);
  return sql::transact(database, Mode::durable, [&](Connection& link) {
    return link.number(
        "INSERT INTO workers (name, languages, slots, sandbox, heard) "
        "VALUES ($1, $2, $3, $4, {now}) RETURNING id",
        {profile.name, languages, profile.slots, profile.sandbox});
  });
}

void retire_worker(Database& database, contest::Id worker) {
  sql::transact(database, Mode::relaxed, [&](Connection& link) {
    link.run("UPDATE workers SET is_retired = 1 WHERE id = $1", {worker});
  });
}

QueueState queue_state(Database& database, std::size_t most_jobs) {
  return sql::transact(database, Mode::read, [&](Connection& link) {
    const std::size_t most = std::min<std::size_t>(most_jobs, INT32_MAX);
    QueueState state;
    count_jobs(link, state);
    list_jobs(link, "jobs WHERE " + is_running() + " ORDER BY submission", most, state);
    list_waiting(link, "is_rejudge = 0", most, state);
    list_waiting(link, "is_rejudge = 1", most, state);
    list_workers(link, state);
    return state;
  });
}

}  // namespace arbitro::db
