#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <string>

#include "base/log.hpp"

namespace arbitro::worker {

/// Logs faults without flooding the log. A repeated fault is logged again only if it has not
/// occurred for a minute. Thread-safe.
class FaultLog {
 public:
  void note(const std::string& fault) {
    const auto time = std::chrono::steady_clock::now();
    const std::scoped_lock lock(mutex_);
    std::erase_if(last_seen_,
                  [&](const auto& seen) { return time - seen.second > std::chrono::minutes(1); });
    if (last_seen_.insert_or_assign(fault, time).second) log_error(fault);
  }

 private:
  std::mutex mutex_;
  std::map<std::string, std::chrono::steady_clock::time_point> last_seen_;
};

}  // namespace arbitro::worker
