// Grades leased jobs and reports their outcomes to the queue.
#pragma once

#include <atomic>
#include <functional>

#include "db/queue.hpp"
#include "worker/fault_log.hpp"
#include "worker/revision_cache.hpp"
#include "worker/sandbox_share.hpp"

namespace arbitro::worker {

/// Runs a worker's jobs, each on the calling thread. Thread-safe.
class JobRunner {
 public:
  JobRunner(const Workshop& workshop, db::Database& database, FaultLog& faults)
      : database_(database),
        store_(workshop.compiler.engine().store()),
        faults_(faults),
        revisions_(workshop, database),
        // Half of the useful threads only prepare runs.
        share_(workshop.compiler.engine().useful_threads() / 2) {}

  /// Grades the job and reports the outcome to the queue. Requesting `yield` cancels the grading
  /// and returns the job to the queue. Requesting `give_up` stops the retries while the database is
  /// unreachable or full. Never throws.
  void handle(const db::Lease& lease, const std::stop_token& yield, const std::stop_token& give_up);

  /// Renews the worker's leases, and returns those that it has lost. Leases that expired only
  /// because the database was full are kept, unless their jobs have been taken again.
  std::vector<db::Lease> renew(contest::Id worker, const std::vector<db::Lease>& leases);

  /// Returns whether the database has had no room since the last successful renew().
  bool is_database_full() const { return is_database_full_; }

  /// Returns the revisions that this host cannot grade, whose jobs it has left to other workers.
  db::Declined declined() const;

  RevisionCache& revisions() { return revisions_; }

  /// Returns whether the sandbox has been shut down, after which no job can be graded.
  bool is_shut_down() const { return is_shut_down_; }

 private:
  /// Calls `tell`, which returns whether the lease was valid. After a HostFault, it tries again for
  /// as long as the lease might still be valid, and then rethrows. While the database is full, it
  /// keeps trying until `give_up` is requested.
  void retry_while_leased(const std::function<bool()>& tell, const std::stop_token& give_up);
  /// Empties the cache if its disk is short of space, because the database may be on the same disk.
  void make_room_for_database();
  contest::Result grade(const db::Lease& lease, const std::stop_token& yield);
  /// Returns the lease's revision from the RevisionCache, and keeps declined() up to date.
  std::shared_ptr<ReadyRevision> revision_for(const db::Lease& lease, const std::stop_token& stop);
  void grade_or_release(const db::Lease& lease, const std::stop_token& yield,
                        const std::stop_token& give_up);

  /// Logs a fault that is no reason to give up on the job, and leaves the job for later.
  void postpone(const db::Lease& lease, const std::exception& fault, Milliseconds pause,
                const std::stop_token& give_up);
  /// Frees what space it can, and postpones the job. Returns false if the disk has plenty of room,
  /// because the job itself then used up the space, and would do so again.
  bool wait_for_space(const db::Lease& lease, const std::exception& fault,
                      const std::stop_token& give_up);

  db::Database& database_;
  engine::Store& store_;
  FaultLog& faults_;
  RevisionCache revisions_;
  SandboxShare share_;
  std::atomic<bool> is_shut_down_ = false;
  std::atomic<bool> is_database_full_ = false;
  mutable std::mutex mutex_;
  db::Declined declined_;
};

}  // namespace arbitro::worker
