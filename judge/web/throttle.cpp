#include "web/throttle.hpp"

#include "web/denial.hpp"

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

Milliseconds Pacer::wait_for_turn(const std::string& key, Instant time) const {
  const auto found = busy_until_.find(key);
  if (found == busy_until_.end()) return {};
  const Milliseconds wait = found->second + interval() - rate_.period - time;
  if (wait > longest_wait_) throw too_often(describe(rate_, what_), wait - longest_wait_);
  return std::max(wait, Milliseconds());
}

void Pacer::take_turn(const std::string& key, Instant time) {
  if (swept_ + rate_.period <= time) {
    std::erase_if(busy_until_, [&](const auto& one) { return one.second <= time; });
    swept_ = time;
  }
  Instant& busy_until = busy_until_[key];
  busy_until = std::max(busy_until, time) + interval();
}

void Pacer::forgive(const std::string& key) {
  if (const auto found = busy_until_.find(key); found != busy_until_.end())
    found->second -= interval();
}

views::Phrase describe(const contest::Rate& rate, const std::string& what) {
  return views::phrase("{{count}} {{events}} in {{period}}",
                       {{"count", rate.count},
                        {"events", views::Phrase{what}},
                        {"period", long_duration(rate.period)}});
}

}  // namespace arbitro::web
