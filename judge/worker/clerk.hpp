// One job, from its lease to its end in the queue.
#pragma once

#include <atomic>
#include <functional>

#include "db/queue.hpp"
#include "worker/fault_log.hpp"
#include "worker/shelf.hpp"

namespace arbitro {

/// Sleeps; false if `stop` cut that short.
bool rest(Span time, const std::stop_token& stop);

/// Safe from any thread.
class Clerk {
 public:
  Clerk(const Workshop& workshop, Database& database, FaultLog& faults)
      : database_(database), faults_(faults), shelf_(workshop, database) {}

  /// Grades the job and tells the queue. On `yield` the grading ends, and the job is put back.
  /// On `give_up`, a database that is out of reach is no longer waited for. Never throws.
  void handle(const Lease& lease, const std::stop_token& yield, const std::stop_token& give_up);

  /// The revisions whose jobs it has left to other workers.
  Declined declined() const;

  /// Whether the sandbox was shut down, so that no job can be graded any more.
  bool is_shut_down() const { return is_shut_down_; }

 private:
  /// Repeats `tell` for as long as the lease may hold, and then throws its HostFault.
  void insist(const std::function<void()>& tell, const std::stop_token& give_up);
  /// From the shelf, and keeps declined() up to date.
  std::shared_ptr<ReadyRevision> revision_for(const Lease& lease, const std::stop_token& stop);
  void grade_or_release(const Lease& lease, const std::stop_token& yield,
                        const std::stop_token& give_up);

  Database& database_;
  FaultLog& faults_;
  Shelf shelf_;
  std::atomic<bool> is_shut_down_ = false;
  mutable std::mutex mutex_;
  Declined declined_;
};

}  // namespace arbitro
