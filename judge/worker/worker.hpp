// A worker leases jobs from the queue, grades them and saves the results, on its own threads.
#pragma once

#include <memory>

#include "db/database.hpp"
#include "worker/workshop.hpp"

namespace arbitro::worker {

/// Grades jobs in the background from construction until stop(). It keeps running while the
/// database is unreachable or full. It interrupts rejudges for new submissions, and a user's
/// further submissions for a user who has none running. docs/storage.md states what that
/// guarantees. It does runs in the slots that no submission needs.
class Worker {
 public:
  /// Starts a worker that grades up to `slots` submissions at once.
  Worker(const Workshop& workshop, db::Database& database, std::size_t slots);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  /// Stops the worker without waiting for running jobs to finish.
  ~Worker();

  /// Stops taking jobs, and gives running new submissions up to `patience` to finish. Returns all
  /// other jobs to the queue, and marks the worker as retired. Thread-safe; if it is called more
  /// than once, the earliest deadline applies.
  void stop(std::chrono::seconds patience);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace arbitro::worker
