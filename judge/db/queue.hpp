// The jobs, and the workers that lease them. All its times are by the database's clock.
//
// New submissions go before rejudges, and users take turns: a job waits for at most one job of each
// other user, besides those of its own.
#pragma once

#include <map>

#include "contest/submission.hpp"
#include "db/database.hpp"

namespace arbitro::db {

constexpr Milliseconds lease_time = std::chrono::seconds(10);

/// After so many host faults a job ends as a judge error.
constexpr int most_tries = 3;

/// The same for leases that ran out. It is high, since a lost worker is seldom the job's doing.
constexpr int most_lapses = 20;

struct WorkerProfile {
  std::string name;  ///< For people: the host and the process.
  std::vector<std::string> languages;
  std::size_t slots = 1;
  std::string sandbox;
};

contest::Id register_worker(Database& database, const WorkerProfile& profile);
void retire_worker(Database& database, contest::Id worker);

struct Lease {
  contest::Id submission = 0;
  std::int64_t ticket = 0;  ///< Differs each time that the job is leased.
  std::string problem;
  int revision = 0;  ///< The current one when it was leased.
  std::string language;
  bool is_rejudge = false;
  int faults = 0;  ///< Of the host, in the job's earlier tries.

  bool operator==(const Lease&) const = default;
};

/// For each of some problems, the revision that a worker cannot grade on.
using Declined = std::map<std::string, int>;

struct LeaseRequest {
  contest::Id worker = 0;
  std::vector<std::string> languages;  ///< Jobs that need no language are for every worker.
  bool rejudges_too = true;
  Milliseconds time = lease_time;
  /// Until such a problem has a newer revision, its jobs that were leased before are passed over.
  /// Lines do not tell problems apart, so each of the others is still handed out once.
  Declined declined;
};

/// The next job that waits, or whose lease has run out.
std::optional<Lease> lease_job(Database& database, const LeaseRequest& request);

/// Says that the worker lives, and extends its leases. Returns those that it has lost.
std::vector<Lease> renew_leases(Database& database, contest::Id worker,
                                const std::vector<Lease>& leases, Milliseconds time = lease_time);

// Each of these four does nothing, and returns false, unless the lease still holds.

/// Saves the result and ends the job.
bool finish_job(Database& database, const Lease& lease, const contest::Result& result);

/// After a host fault: the job is tried again after `pause`, or ends as a judge error with
/// `reason`.
bool fail_job(Database& database, const Lease& lease, const std::string& reason,
              Milliseconds pause);

/// Puts the job back in its place, and does not count the try.
bool release_job(Database& database, const Lease& lease);

/// Leaves the job to other workers, does not count the try, and keeps `reason` as its last fault.
bool decline_job(Database& database, const Lease& lease, const std::string& reason);

struct QueueState {
  struct Job {
    contest::Id submission = 0;
    contest::Id user = 0;
    std::string problem;
    std::string language;
    bool is_rejudge = false;
    std::string worker;  ///< Empty if it waits.
    Milliseconds age{};
    std::string last_fault;
  };
  struct Worker {
    WorkerProfile profile;
    Milliseconds silent_for{};  ///< It is lost if this is more than lease_time.
    std::size_t running = 0;
  };

  std::size_t waiting = 0;  ///< Without the rejudges.
  std::size_t waiting_rejudges = 0;
  std::size_t running = 0;
  std::vector<Job> first_jobs;  ///< Those that run, and then those that are next.
  std::vector<Worker> workers;  ///< Those that have not retired, and were heard within the hour.
};

inline bool is_alive(const QueueState::Worker& worker) { return worker.silent_for <= lease_time; }

QueueState queue_state(Database& database, std::size_t most_jobs);

}  // namespace arbitro::db
