#include "web/live/waiting_runs.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/log.hpp"

namespace arbitro::web {
namespace {

constexpr Milliseconds run_renewal_interval = std::chrono::seconds(1);

/// Calls `work`, and only logs a failure. Whatever it leaves undone is tried again, or expires.
void unless_database_fails(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& error) {
    log_detail(std::string("the queue of runs: ") + error.what());
  }
}

}  // namespace

WaitingRuns::WaitingRuns(db::Database& database, std::size_t queue_length)
    : database_(database),
      queue_length_(queue_length),
      feed_(database),
      follower_([this](const std::stop_token& stop) { follow(stop); }) {}

WaitingRuns::Added WaitingRuns::add(const contest::RunOrder& order, const std::string& caller,
                                    std::size_t most_of_caller, Wording wording) {
  const db::NewRun run{db::new_run_key(), server_, caller, most_of_caller, queue_length_};
  Added added;
  added.response.deferred = std::make_shared<http::DeferredResponse>();
  // The waiter is listed first, because the answer may come before add_run() has returned.
  std::unique_lock lock(mutex_);
  waiters_[run.id] = {added.response.deferred, std::move(wording), Clock::now()};
  lock.unlock();
  const auto forget = [&] {
    lock.lock();
    waiters_.erase(run.id);
  };
  try {
    added.admission = db::add_run(database_, run, order);
  } catch (const std::exception&) {
    forget();
    throw;
  }
  if (added.admission != db::RunAdmission::queued) forget();
  return added;
}

void WaitingRuns::follow(const std::stop_token& stop) {
  const db::Change own_answer{db::Change::Kind::run, server_};
  const auto is_waiting = [&] {
    const std::scoped_lock lock(mutex_);
    return !waiters_.empty();
  };
  for (Clock::time_point next_renewal; !stop.stop_requested();) {
    const std::vector<db::Change> changes = feed_.wait(run_renewal_interval, stop);
    const bool is_due = Clock::now() >= next_renewal;
    // Nothing announces that a run has waited too long, and an announcement can be missed.
    if (is_waiting() && (is_due || std::ranges::count(changes, own_answer) > 0))
      unless_database_fails([&] { collect(); });
    if (!is_due) continue;
    next_renewal = Clock::now() + run_renewal_interval;
    if (is_waiting()) unless_database_fails([&] { renew(); });
    unless_database_fails([&] { db::delete_orphaned_runs(database_); });
    give_up_lost_runs();
  }
  if (is_waiting()) {
    unless_database_fails(
        [&] { db::keep_runs(database_, server_, [](contest::Id /*run*/) { return false; }); });
  }
}

void WaitingRuns::collect() {
  for (const auto& [run, answer] : db::collect_runs(database_, server_)) finish(run, answer);
}

void WaitingRuns::renew() {
  std::unique_lock lock(mutex_);
  std::erase_if(waiters_, [](const auto& one) { return one.second.response->is_abandoned(); });
  lock.unlock();
  const std::set<contest::Id> kept = db::keep_runs(database_, server_, [&](contest::Id run) {
    const std::scoped_lock inner(mutex_);
    return waiters_.contains(run);
  });
  lock.lock();
  for (auto& [run, waiter] : waiters_) {
    if (kept.contains(run)) waiter.last_seen = Clock::now();
  }
}

void WaitingRuns::give_up_lost_runs() {
  std::unique_lock lock(mutex_);
  std::vector<contest::Id> lost;
  for (const auto& [run, waiter] : waiters_) {
    if (Clock::now() - waiter.last_seen > 2 * db::lease_time) lost.push_back(run);
  }
  lock.unlock();
  contest::RunAnswer answer;
  answer.status = contest::RunAnswer::Status::lost;
  for (const contest::Id run : lost) finish(run, answer);
}

void WaitingRuns::finish(contest::Id run, const contest::RunAnswer& answer) {
  std::unique_lock lock(mutex_);
  const auto node = waiters_.extract(run);
  lock.unlock();
  if (!node.empty()) node.mapped().response->complete(node.mapped().wording(answer));
}

}  // namespace arbitro::web
