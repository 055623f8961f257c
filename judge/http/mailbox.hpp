#pragma once

#include <sys/eventfd.h>

#include <functional>
#include <mutex>
#include <vector>

#include "base/errors.hpp"
#include "base/os/descriptor.hpp"

namespace arbitro::http {

/// Passes tasks from any thread to the network thread, in order.
class Mailbox {
 public:
  using Task = std::function<void()>;

  /// Returns a descriptor that is readable while tasks are waiting.
  int descriptor() const { return signal_.get(); }

  void post(Task task) {
    const std::scoped_lock lock(mutex_);
    if (tasks_.empty()) eventfd_write(signal_.get(), 1);
    tasks_.push_back(std::move(task));
  }

  std::vector<Task> take_all() {
    const std::scoped_lock lock(mutex_);
    eventfd_t ignored = 0;
    eventfd_read(signal_.get(), &ignored);
    return std::exchange(tasks_, {});
  }

 private:
  Descriptor signal_{checked(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "make an eventfd")};
  std::mutex mutex_;
  std::vector<Task> tasks_;
};

}  // namespace arbitro::http
