// The queue of grading jobs, and the workers that take them. A worker leases a job for a short time
// and keeps renewing the lease, so the jobs of a worker that dies are handed out again. All times
// are measured by the database's clock.
//
// New submissions go before rejudges, unless a worker asks for the opposite. Users take turns, and
// a user who has no new submission running goes before those who have one.
#pragma once

#include <map>

#include "contest/submission.hpp"
#include "db/database.hpp"

namespace arbitro::db {

constexpr Milliseconds lease_time = std::chrono::seconds(10);

/// A job ends as a judge error after this many host faults.
constexpr int most_tries = 3;

/// A job ends as a judge error after this many expired leases. The limit is high because a job is
/// seldom the reason that its worker died.
constexpr int most_lapses = 20;

/// A user is overlooked if a new submission of theirs has waited this long, while none of theirs is
/// running. A worker with a free slot would have taken the submission by then.
constexpr Milliseconds overlooked_after = std::chrono::seconds(1);

struct WorkerProfile {
  std::string name;  ///< The host name and process id, for display.
  std::vector<std::string> languages;
  std::size_t slots = 1;
  std::string sandbox;
};

contest::Id register_worker(Database& database, const WorkerProfile& profile);
void retire_worker(Database& database, contest::Id worker);

struct Lease {
  contest::Id submission = 0;
  std::int64_t ticket = 0;  ///< A random number that identifies this lease of the job.
  std::string problem;
  int revision = 0;  ///< The problem's current revision when the job was leased.
  std::string language;
  bool is_rejudge = false;
  int faults = 0;  ///< The number of earlier tries that ended in a host fault.
  contest::Id user = 0;

  bool operator==(const Lease&) const = default;
};

/// Maps a problem's slug to the revision of that problem that a worker cannot grade.
using Declined = std::map<std::string, int>;

struct LeaseRequest {
  contest::Id worker = 0;
  /// The languages that the worker can grade. Any worker may get a job that needs no language.
  std::vector<std::string> languages;
  bool rejudges_too = true;
  Milliseconds time = lease_time;
  /// Jobs for these problems are skipped if they have been leased before, until the problem gets a
  /// newer revision. A job that is still waiting for its user's turn is handed out once anyway,
  /// because turns go by user and language, not by problem.
  Declined declined;
  /// If true, a waiting rejudge is taken before any new submission, whatever `rejudges_too` says.
  bool rejudges_first = false;
  /// If true, only an overlooked user's new submission is taken.
  bool only_overlooked = false;
};

/// Leases the next job that is waiting or whose lease has expired. Returns nullopt if there is
/// none.
std::optional<Lease> lease_job(Database& database, const LeaseRequest& request);

/// Returns the lease among `held` that should give up its slot to an overlooked user, if any. It is
/// the newest submission of the user who has the most running, on all workers together. It is never
/// a user's oldest running submission, so that one always finishes.
std::optional<Lease> spare_lease(Database& database, const std::vector<Lease>& held);

/// Records that the worker is alive, and extends its leases. Returns the leases that it has lost.
/// With `even_if_expired`, a lease is lost only once its job has been taken again.
std::vector<Lease> renew_leases(Database& database, contest::Id worker,
                                const std::vector<Lease>& leases, Milliseconds time = lease_time,
                                bool even_if_expired = false);

// The four functions below do nothing and return false if the lease is no longer valid.

/// Saves the result and ends the job.
bool finish_job(Database& database, const Lease& lease, const contest::Result& result);

/// Records a host fault. The job is retried after `pause` or, if this was its last try, ends as a
/// judge error with `reason`.
bool fail_job(Database& database, const Lease& lease, const std::string& reason,
              Milliseconds pause);

/// Returns the job to the front of the queue, without counting this try.
bool release_job(Database& database, const Lease& lease);

/// Returns the job to the queue, where any worker may take it after `pause`, without counting this
/// try. Records `reason` as the job's last fault.
bool decline_job(Database& database, const Lease& lease, const std::string& reason,
                 Milliseconds pause = {});

struct QueueState {
  struct Job {
    contest::Id submission = 0;
    contest::Id user = 0;
    std::string problem;
    std::string language;
    bool is_rejudge = false;
    std::string worker;  ///< The worker's name; empty while the job is waiting.
    Milliseconds age{};
    std::string last_fault;
  };
  struct Worker {
    WorkerProfile profile;
    /// The time since the worker's last heartbeat. Beyond lease_time, the worker counts as lost.
    Milliseconds silent_for{};
    std::size_t running = 0;
  };

  std::size_t waiting = 0;  ///< The number of waiting jobs, excluding rejudges.
  std::size_t waiting_rejudges = 0;
  std::size_t running = 0;
  std::vector<Job> first_jobs;  ///< The running jobs, followed by the waiting ones in turn.
  /// The workers that have not retired and have sent a heartbeat within the last hour.
  std::vector<Worker> workers;
};

inline bool is_alive(const QueueState::Worker& worker) { return worker.silent_for <= lease_time; }

QueueState queue_state(Database& database, std::size_t most_jobs);

}  // namespace arbitro::db
