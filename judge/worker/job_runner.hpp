// One job, from its lease to its end in the queue.
#pragma once

#include <atomic>
#include <functional>

#include "db/queue.hpp"
#include "worker/fault_log.hpp"
#include "worker/revision_cache.hpp"

namespace arbitro::worker {

/// Sleeps; false if `stop` cut that short.
bool sleep_unless_stopped(Milliseconds time, const std::stop_token& stop);

/// Safe from any thread.
class JobRunner {
 public:
  JobRunner(const Workshop& workshop, db::Database& database, FaultLog& faults)
      : database_(database), faults_(faults), revisions_(workshop, database) {}

  /// Grades the job and tells the queue. On `yield` the grading ends, and the job is put back.
  /// On `give_up`, a database that is out of reach is no longer waited for. Never throws.
  void handle(const db::Lease& lease, const std::stop_token& yield, const std::stop_token& give_up);

  /// The revisions whose jobs it has left to other workers.
  db::Declined declined() const;

  /// Whether the sandbox was shut down, so that no job can be graded any more.
  bool is_shut_down() const { return is_shut_down_; }

 private:
  /// Repeats `tell` for as long as the lease may hold, and then throws its HostFault.
  void retry_while_leased(const std::function<void()>& tell, const std::stop_token& give_up);
  /// From the shelf, and keeps declined() up to date.
  std::shared_ptr<ReadyRevision> revision_for(const db::Lease& lease, const std::stop_token& stop);
  void grade_or_release(const db::Lease& lease, const std::stop_token& yield,
                        const std::stop_token& give_up);

  db::Database& database_;
  FaultLog& faults_;
  RevisionCache revisions_;
  std::atomic<bool> is_shut_down_ = false;
  mutable std::mutex mutex_;
  db::Declined declined_;
};

}  // namespace arbitro::worker
