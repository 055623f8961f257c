#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "db/sql.hpp"

namespace arbitro::db::sql {

/// A pool of up to `most` database connections, which are opened on demand. Waiting threads are
/// served first come, first served.
class Pool {
 public:
  using Connect = std::function<std::unique_ptr<Connection>()>;

  Pool(std::size_t most, Connect connect) : connect_(std::move(connect)), free_(most) {}

  void lend(const Backend::Work& work);

 private:
  struct Waiter {
    std::condition_variable woken;
    bool is_admitted = false;
  };

  /// Waits for a free slot and returns an idle connection, or null if the caller must open a new
  /// one.
  std::unique_ptr<Connection> take();
  void give_back(std::unique_ptr<Connection> link);

  Connect connect_;
  std::mutex mutex_;
  std::size_t free_;
  std::vector<std::unique_ptr<Connection>> idle_;
  std::deque<Waiter*> waiters_;
};

}  // namespace arbitro::db::sql
