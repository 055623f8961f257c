// Grades leased jobs and reports their outcomes to the queue.
#pragma once

#include <atomic>
#include <functional>

#include "db/queue.hpp"
#include "worker/fault_log.hpp"
#include "worker/revision_cache.hpp"

namespace arbitro::worker {

/// Sleeps for `time`. Returns false if `stop` was requested, which ends the sleep early.
bool sleep_unless_stopped(Milliseconds time, const std::stop_token& stop);

/// Runs a worker's jobs, each on the calling thread. Thread-safe.
class JobRunner {
 public:
  JobRunner(const Workshop& workshop, db::Database& database, FaultLog& faults)
      : database_(database),
        store_(workshop.compiler.engine().store()),
        faults_(faults),
        revisions_(workshop, database) {}

  /// Grades the job and reports the outcome to the queue. Requesting `yield` cancels the grading
  /// and returns the job to the queue. Requesting `give_up` stops the retries while the database is
  /// unreachable. Never throws.
  void handle(const db::Lease& lease, const std::stop_token& yield, const std::stop_token& give_up);

  /// Returns the revisions that this host cannot grade, whose jobs it has left to other workers.
  db::Declined declined() const;

  /// Returns whether the sandbox has been shut down, after which no job can be graded.
  bool is_shut_down() const { return is_shut_down_; }

 private:
  /// Calls `tell`, and retries after a HostFault for as long as the lease might still be valid.
  /// Then rethrows the last HostFault.
  void retry_while_leased(const std::function<void()>& tell, const std::stop_token& give_up);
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
  std::atomic<bool> is_shut_down_ = false;
  mutable std::mutex mutex_;
  db::Declined declined_;
};

}  // namespace arbitro::worker
