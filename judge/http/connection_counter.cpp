#include "http/connection_counter.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/log.hpp"

namespace arbitro::http {
namespace {

constexpr std::size_t spare_files = 512;

}  // namespace

ConnectionCounter::ConnectionCounter(const ServerOptions& options, std::size_t files)
    : most_unwelcome_(std::min(spare_files, files / 2) / 4),
      most_connections_(
          std::min(options.limits.connections, files - std::min(spare_files, files / 2))),
      most_per_address_(options.behind_proxy ? SIZE_MAX : options.limits.connections_per_address) {
  if (most_connections_ < options.limits.connections) {
    log_detail(fmt::format("the limit of {} open files (ulimit -n) leaves room for {} connections",
                           files, most_connections_));
  }
}

ServerCounts ConnectionCounter::counts() const {
  const std::scoped_lock lock(mutex_);
  return counts_;
}

void ConnectionCounter::count_answer(int status) {
  const std::scoped_lock lock(mutex_);
  ++counts_.answers[status];
}

void ConnectionCounter::count_streams(std::size_t streams) {
  const std::scoped_lock lock(mutex_);
  counts_.streams = streams;
}

std::optional<Refusal> ConnectionCounter::enter(const std::string& address,
                                                const std::function<bool()>& make_room) {
  const auto refuse = [this](std::size_t limit, std::string_view whose) {
    ++unwelcome_;
    return Refusal{503, "too_many_connections",
                   fmt::format("{} has reached its limit of {} connections; try again in a moment",
                               whose, limit)};
  };
  const auto found = by_address_.find(address);
  if (found != by_address_.end() && found->second >= most_per_address_) {
    return refuse(most_per_address_, "your address");
  }
  // Only this thread changes the count, so it can read it without the lock.
  if (counts_.connections >= most_connections_ && !make_room()) {
    return refuse(most_connections_, "the server");
  }
  ++by_address_[address];
  const std::scoped_lock lock(mutex_);
  ++counts_.connections;
  return std::nullopt;
}

void ConnectionCounter::leave(const std::string& address, bool welcome) {
  if (!welcome) {
    --unwelcome_;
    return;
  }
  if (--by_address_[address] == 0) by_address_.erase(address);
  const std::scoped_lock lock(mutex_);
  --counts_.connections;
}

}  // namespace arbitro::http
