#include "web/throttle.hpp"

#include <fmt/core.h>

#include "web/permissions.hpp"

namespace arbitro::web {

void Throttle::count(const std::string& key, Instant time) {
  const std::scoped_lock lock(mutex_);
  const auto is_past = [&](Instant then) { return then + rate_.period <= time; };
  if (is_past(swept_)) {
    std::erase_if(
        recent_, [&](const auto& one) { return one.second.empty() || is_past(one.second.back()); });
    swept_ = time;
  }
  std::deque<Instant>& times = recent_[key];
  while (!times.empty() && is_past(times.front())) times.pop_front();
  if (std::ssize(times) >= rate_.count)
    throw too_often(describe(rate_, what_), times.front() + rate_.period - time);
  times.push_back(time);
}

void Throttle::forgive(const std::string& key) {
  const std::scoped_lock lock(mutex_);
  if (const auto found = recent_.find(key); found != recent_.end() && !found->second.empty())
    found->second.pop_back();
}

std::string describe(const contest::Rate& rate, const std::string& what) {
  return fmt::format("{} {} in {}", rate.count, what, format_long_duration(rate.period));
}

}  // namespace arbitro::web
