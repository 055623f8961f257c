#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace arbitro::http {

/// A thread pool that starts tasks in the order in which they were added. Thread-safe.
class Pool {
 public:
  explicit Pool(std::size_t threads);
  /// Discards the queued tasks, and waits for the running tasks to finish.
  ~Pool();

  /// Queues `task`, which must not throw.
  void add(std::function<void()> task);

  /// Returns the number of queued tasks for which no thread is free.
  std::size_t waiting() const;

 private:
  void work(const std::stop_token& stop);

  mutable std::mutex mutex_;
  std::condition_variable_any added_;
  std::deque<std::function<void()>> tasks_;
  std::size_t free_threads_;
  std::vector<std::jthread> threads_;
};

}  // namespace arbitro::http
