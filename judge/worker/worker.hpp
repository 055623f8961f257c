// Leases jobs, grades them and saves the results, on threads of its own.
#pragma once

#include <memory>

#include "db/database.hpp"
#include "worker/workshop.hpp"

namespace arbitro::worker {

/// It outlasts a database that is out of reach, and gives up a rejudge at once if a new submission
/// needs the slot.
class Worker {
 public:
  /// Grades up to `slots` submissions at once.
  Worker(const Workshop& workshop, db::Database& database, std::size_t slots);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  /// As stop(), with no patience.
  ~Worker();

  /// Takes no more jobs. Lets new submissions finish for up to `patience`, puts all other jobs back
  /// in the queue, and retires. Safe from any thread; the patience that ends first holds.
  void stop(std::chrono::seconds patience);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace arbitro::worker
