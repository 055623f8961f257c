#include "http/pool.hpp"

namespace arbitro::http {

Pool::Pool(std::size_t threads) : free_threads_(threads) {
  for (std::size_t i = 0; i < threads; ++i) {
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }
}

Pool::~Pool() {
  const std::scoped_lock lock(mutex_);
  tasks_.clear();
}

void Pool::add(std::function<void()> task) {
  {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
  }
  added_.notify_one();
}

std::size_t Pool::waiting() const {
  const std::scoped_lock lock(mutex_);
  return tasks_.size() - std::min(tasks_.size(), free_threads_);
}

void Pool::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (added_.wait(lock, stop, [this] { return !tasks_.empty(); })) {
    std::function<void()> task = std::move(tasks_.front());
    tasks_.pop_front();
    --free_threads_;
    lock.unlock();
    task();
    task = nullptr;
    lock.lock();
    ++free_threads_;
  }
}

}  // namespace arbitro::http
