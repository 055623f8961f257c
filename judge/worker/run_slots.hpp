#pragma once

#include <atomic>
#include <list>
#include <thread>

#include "db/runs.hpp"
#include "worker/fault_log.hpp"
#include "worker/revision_cache.hpp"

namespace arbitro::worker {

/// Does a worker's runs, each on its own thread, in the slots that no submission needs.
/// Thread-safe.
class RunSlots {
 public:
  /// `on_end` is called from a run's thread once its slot is free.
  RunSlots(const Workshop& workshop, db::Database& database, RevisionCache& revisions,
           FaultLog& faults, std::function<void()> on_end)
      : workshop_(workshop),
        database_(database),
        revisions_(revisions),
        faults_(faults),
        on_end_(std::move(on_end)) {}

  /// Starts a waiting run in one of `languages`, unless `most` are running. Returns whether it did.
  bool take(const std::vector<std::string>& languages, std::size_t most);

  /// Stops the newest runs, so that at most `most` go on. They return to the queue.
  void limit_to(std::size_t most);

  /// Renews the leases, and stops the runs that nobody waits for any more.
  void renew();

  /// Returns all runs to the queue, and waits for their threads.
  void stop();

 private:
  struct Slot {
    bool is_running() const { return !is_done && !thread.get_stop_token().stop_requested(); }

    db::RunLease lease;
    std::atomic<bool> is_done = false;
    std::jthread thread;
  };

  contest::RunAnswer answer(const contest::RunOrder& order, const std::stop_token& stop);
  void handle(const db::RunLease& lease, const std::stop_token& slot_stop);

  const Workshop& workshop_;
  db::Database& database_;
  RevisionCache& revisions_;
  FaultLog& faults_;
  std::function<void()> on_end_;
  std::atomic<bool> is_sandbox_shut_down_ = false;
  std::mutex mutex_;
  std::list<Slot> slots_;  ///< Oldest first.
};

}  // namespace arbitro::worker
