// A run is waiting while `due` has passed, and leased while it is in the future. Its order, and
// later its answer, is in a table of its own, so that a renewal rewrites only a small row.
//
// Runs are served in rounds. A new run joins the round after its caller's last run, and no earlier
// than the round after the one being served, so that new callers cannot keep a round from ending.
//
// The table is small and every transaction on it is short, so all writers share one lock. That
// makes the limits exact, and rules out deadlocks. No run needs to survive a power failure.
#include "db/runs.hpp"

#include "db/codec.hpp"
#include "db/secrets.hpp"
#include "db/sql.hpp"

namespace arbitro::db {
namespace {

template <typename Work>
auto change_runs(Database& database, const Work& work) {
  return sql::transact(database, sql::Mode::relaxed, [&](sql::Connection& link) {
    link.run("{one_at_a_time}", {int{sql::runs_lock}});
    return work(link);
  });
}

std::set<std::string> live_languages(sql::Connection& link) {
  std::set<std::string> ids;
  for (const sql::Row& row : link.rows(
           "SELECT DISTINCT languages FROM workers WHERE heard >= {now} - $1 AND is_retired = 0",
           {lease_time})) {
    const auto languages = sql::decode<sql::Texts>(row[0].bytes);
    ids.insert(languages.begin(), languages.end());
  }
  return ids;
}

}  // namespace

contest::Id new_run_key() { return sql::random_number(); }

RunAdmission add_run(Database& database, const NewRun& run, const contest::RunOrder& order) {
  const std::string content = sql::encode(order);
  return change_runs(database, [&](sql::Connection& link) {
    if (!live_languages(link).contains(order.language)) return RunAdmission::no_worker;
    const sql::Row queue = link.rows(
                                   "SELECT COUNT(*), COUNT(CASE WHEN caller = $1 THEN 1 END), "
                                   "MAX(CASE WHEN caller = $1 THEN turn END), "
                                   "COALESCE(MIN(CASE WHEN due <= {now} THEN turn END), MAX(turn)) "
                                   "FROM runs WHERE is_answered = 0 AND wanted_until > {now}",
                                   {run.caller})
                               .at(0);
    if (queue[0].count() >= run.most_of_all) return RunAdmission::queue_full;
    if (queue[1].count() >= run.most_of_caller) return RunAdmission::caller_full;
    const std::int64_t turn = std::max(queue[2].number, queue[3].number) + 1;
    link.run(
        "INSERT INTO runs (id, server, caller, language, turn, queued, wanted_until) "
        "VALUES ($1, $2, $3, $4, $5, {now}, {now} + $6)",
        {run.id, run.server, run.caller, order.language, turn, lease_time});
    link.run("INSERT INTO run_contents (run, content) VALUES ($1, $2)", {run.id, content});
    link.announce({Change::Kind::run});
    return RunAdmission::queued;
  });
}

std::set<std::string> languages_of_workers(Database& database) {
  return sql::transact(database, sql::Mode::read, live_languages);
}

std::map<contest::Id, contest::RunAnswer> collect_runs(Database& database, contest::Id server) {
  const std::vector<sql::Row> rows = change_runs(database, [&](sql::Connection& link) {
    std::vector<sql::Row> ended = link.rows(
        "SELECT id, is_answered, "
        "(SELECT content FROM run_contents WHERE run = runs.id AND runs.is_answered = 1) "
        "FROM runs WHERE server = $1 "
        "AND (is_answered = 1 OR (due <= {now} AND queued <= {now} - $2))",
        {server, longest_run_wait});
    for (const sql::Row& row : ended) link.run("DELETE FROM runs WHERE id = $1", {row[0].number});
    return ended;
  });
  std::map<contest::Id, contest::RunAnswer> answers;
  for (const sql::Row& row : rows) {
    contest::RunAnswer& answer = answers[row[0].number];
    answer.status = contest::RunAnswer::Status::waited_too_long;
    if (row[1].flag()) answer = sql::decode<contest::RunAnswer>(row[2].bytes);
  }
  return answers;
}

std::set<contest::Id> keep_runs(Database& database, contest::Id server,
                                const std::function<bool(contest::Id)>& wanted, Milliseconds time) {
  return change_runs(database, [&](sql::Connection& link) {
    std::set<contest::Id> kept;
    for (const sql::Row& row :
         link.rows("UPDATE runs SET wanted_until = {now} + $2 WHERE server = $1 RETURNING id",
                   {server, time})) {
      if (wanted(row[0].number)) {
        kept.insert(row[0].number);
      } else {
        link.run("DELETE FROM runs WHERE id = $1", {row[0].number});
      }
    }
    return kept;
  });
}

void delete_orphaned_runs(Database& database) {
  if (!sql::read_row(database, "SELECT 1 FROM runs WHERE wanted_until <= {now} LIMIT 1", {}))
    return;
  change_runs(database, [](sql::Connection& link) {
    link.run("DELETE FROM runs WHERE wanted_until <= {now}", {});
  });
}

std::optional<RunLease> lease_run(Database& database, const std::vector<std::string>& languages,
                                  Milliseconds time) {
  if (languages.empty()) return std::nullopt;
  const sql::Values values(languages.begin(), languages.end());
  const std::string next =
      "SELECT id FROM runs WHERE is_answered = 0 AND due <= {now} AND wanted_until > {now} "
      "AND language IN (" +
      sql::placeholders(1, values.size()) + ") ORDER BY turn, queued LIMIT 1";
  // Workers ask after every change of the database, so an empty queue must cost no lock.
  if (!sql::read_row(database, next, values)) return std::nullopt;
  return change_runs(database, [&](sql::Connection& link) -> std::optional<RunLease> {
    const RunLease lease{link.number(next, values), sql::random_number()};
    if (lease.run == 0) return std::nullopt;
    link.run("UPDATE runs SET ticket = $2, due = {now} + $3 WHERE id = $1",
             {lease.run, lease.ticket, time});
    return lease;
  });
}

std::optional<contest::RunOrder> order_of(Database& database, const RunLease& lease) {
  const std::optional<sql::Row> row = sql::read_row(
      database,
      "SELECT content FROM run_contents JOIN runs ON run = id WHERE id = $1 AND ticket = $2",
      {lease.run, lease.ticket});
  if (!row) return std::nullopt;
  return sql::decode<contest::RunOrder>(row->front().bytes);
}

std::vector<RunLease> renew_runs(Database& database, const std::vector<RunLease>& leases) {
  if (leases.empty()) return {};
  return change_runs(database, [&](sql::Connection& link) {
    std::vector<RunLease> lost;
    for (const RunLease& lease : leases) {
      if (!link.row("UPDATE runs SET due = {now} + $3 WHERE id = $1 AND ticket = $2 RETURNING id",
                    {lease.run, lease.ticket, lease_time}))
        lost.push_back(lease);
    }
    return lost;
  });
}

void answer_run(Database& database, const RunLease& lease, const contest::RunAnswer& answer) {
  const std::string content = sql::encode(answer);
  change_runs(database, [&](sql::Connection& link) {
    const contest::Id server = link.number(
        "UPDATE runs SET is_answered = 1, ticket = 0 WHERE id = $1 AND ticket = $2 RETURNING "
        "server",
        {lease.run, lease.ticket});
    if (server == 0) return;
    link.run("UPDATE run_contents SET content = $2 WHERE run = $1", {lease.run, content});
    link.announce({Change::Kind::run, server});
  });
}

void release_run(Database& database, const RunLease& lease) {
  change_runs(database, [&](sql::Connection& link) {
    link.run("UPDATE runs SET ticket = 0, due = 0 WHERE id = $1 AND ticket = $2",
             {lease.run, lease.ticket});
    link.announce({Change::Kind::run});
  });
}

}  // namespace arbitro::db
