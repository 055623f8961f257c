#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace arbitro::http {

/// Threads that take tasks in the order of their coming. Safe from any thread.
class Pool {
 public:
  explicit Pool(std::size_t threads);
  /// Drops the tasks that wait, and waits for those that run.
  ~Pool();

  /// `task` must not throw.
  void add(std::function<void()> task);

  /// How many tasks have no thread to take them.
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
