#pragma once

#include <chrono>
#include <functional>
#include <thread>

#include "base/errors.hpp"
#include "base/os/parallel.hpp"
#include "base/os/sleep.hpp"

namespace arbitro::strengthening {

/// Requests a stop at a given time, which cancels the runs that were given its token.
class Deadline {
 public:
  explicit Deadline(std::chrono::steady_clock::time_point end)
      : timer_([this, end](const std::stop_token& destroyed) {
          sleep_unless_stopped(end - std::chrono::steady_clock::now(), destroyed);
          source_.request_stop();
        }) {}

  std::stop_token token() const { return source_.get_token(); }

  /// Works like parallel_for(), until the time is up. Returns whether all the work was done.
  bool for_each(std::size_t count, std::size_t threads,
                const std::function<void(std::size_t)>& work) const {
    try {
      parallel_for(count, threads, [&](std::size_t index) {
        if (source_.stop_requested()) throw Cancelled();
        work(index);
      });
      return true;
    } catch (const Cancelled&) {
      if (!source_.stop_requested()) throw;
      return false;
    }
  }

 private:
  std::stop_source source_;
  std::jthread timer_;
};

}  // namespace arbitro::strengthening
