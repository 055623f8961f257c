// The queue of runs. A server adds a run, any worker leases and answers it, and the same server
// then collects the answer, which deletes the run.
//
// Both sides must keep renewing their interest. If a worker stops, its runs are handed out again.
// If a server stops, its runs are deleted. Callers take turns. All times are measured by the
// database's clock.
#pragma once

#include <set>

#include "contest/run.hpp"
#include "db/queue.hpp"

namespace arbitro::db {

/// A run that no worker holds at this age is given up.
constexpr Milliseconds longest_run_wait = std::chrono::seconds(60);

/// Returns a random number with which to identify a run, or the server that waits for it.
contest::Id new_run_key();

struct NewRun {
  contest::Id id = 0;
  contest::Id server = 0;
  std::string caller;              ///< Runs with different callers take turns.
  std::size_t most_of_caller = 0;  ///< The caller may have this many unanswered runs.
  std::size_t most_of_all = 0;
};

enum class RunAdmission { queued, no_worker, caller_full, queue_full };

RunAdmission add_run(Database& database, const NewRun& run, const contest::RunOrder& order);

/// Returns the ids of the languages that at least one live worker has.
std::set<std::string> languages_of_workers(Database& database);

/// Deletes the server's runs that are answered or have waited too long, and returns their answers.
std::map<contest::Id, contest::RunAnswer> collect_runs(Database& database, contest::Id server);

/// Deletes the server's runs that are not `wanted`, and renews the others. Returns the ids of
/// those. `wanted` is called inside the transaction, so it sees every run added before.
std::set<contest::Id> keep_runs(Database& database, contest::Id server,
                                const std::function<bool(contest::Id)>& wanted,
                                Milliseconds time = lease_time);

/// Deletes the runs whose servers have stopped renewing them.
void delete_orphaned_runs(Database& database);

struct RunLease {
  contest::Id run = 0;
  std::int64_t ticket = 0;

  bool operator==(const RunLease&) const = default;
};

/// Leases the run whose turn it is, among those in `languages`. Returns nullopt if there is none.
std::optional<RunLease> lease_run(Database& database, const std::vector<std::string>& languages,
                                  Milliseconds time = lease_time);

// The functions below do nothing for a run that has been deleted, or leased again.

std::optional<contest::RunOrder> order_of(Database& database, const RunLease& lease);

/// Extends the leases, and returns those that are lost.
std::vector<RunLease> renew_runs(Database& database, const std::vector<RunLease>& leases);

/// Replaces the run's order by its answer.
void answer_run(Database& database, const RunLease& lease, const contest::RunAnswer& answer);

/// Returns the run to the queue, where it keeps its turn.
void release_run(Database& database, const RunLease& lease);

}  // namespace arbitro::db
