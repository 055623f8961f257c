#include "worker/run_slots.hpp"

#include <algorithm>

#include "worker/jobe_run.hpp"
#include "worker/trial.hpp"

namespace arbitro::worker {

bool RunSlots::take(const std::vector<std::string>& languages, std::size_t most) {
  std::unique_lock lock(mutex_);
  slots_.remove_if([](const Slot& slot) { return slot.is_done.load(); });
  if (slots_.size() >= most || is_sandbox_shut_down_) return false;
  lock.unlock();
  const std::optional<db::RunLease> lease = db::lease_run(database_, languages);
  if (!lease) return false;
  // The slot is listed only once its thread exists, or else its lease would be renewed for ever.
  std::list<Slot> started(1);
  Slot& slot = started.front();
  slot.lease = *lease;
  slot.thread = std::jthread([this, &slot](const std::stop_token& stop) {
    handle(slot.lease, stop);
    slot.is_done = true;
    on_end_();
  });
  lock.lock();
  slots_.splice(slots_.end(), started);
  return true;
}

void RunSlots::limit_to(std::size_t most) {
  const std::scoped_lock lock(mutex_);
  for (std::size_t running = 0; Slot& slot : slots_) {
    if (slot.is_running() && ++running > most) slot.thread.request_stop();
  }
}

void RunSlots::renew() {
  std::unique_lock lock(mutex_);
  std::vector<db::RunLease> held;
  for (const Slot& slot : slots_) {
    if (slot.is_running()) held.push_back(slot.lease);
  }
  lock.unlock();
  const std::vector<db::RunLease> lost = db::renew_runs(database_, held);
  db::delete_orphaned_runs(database_);
  lock.lock();
  for (Slot& slot : slots_) {
    if (std::ranges::count(lost, slot.lease) > 0) slot.thread.request_stop();
  }
}

void RunSlots::stop() {
  limit_to(0);
  std::list<Slot> ending;
  const std::scoped_lock lock(mutex_);
  ending.swap(slots_);
}

contest::RunAnswer RunSlots::answer(const contest::RunOrder& order, const std::stop_token& stop) {
  // The second try replaces whatever was damaged in the cache.
  for (int tries = 0; tries < 2; ++tries) {
    try {
      if (order.jobe) return run_as_jobe(workshop_.compiler, database_, order, stop);
      if (order.problem.empty()) return try_alone(workshop_.compiler, order, stop);
      const auto revision = revisions_.take(order.problem, order.revision, stop);
      return try_on_problem(*revision, database_, order, stop);
    } catch (const Cancelled&) {
      throw;
    } catch (const engine::DamagedCache& damage) {
      faults_.note(damage.what());
      revisions_.forget(order.problem);
    } catch (const std::exception& error) {
      // The cause may quote the problem's files, so only the log gets it.
      faults_.note(std::string("cannot do a run: ") + error.what());
      break;
    }
  }
  contest::RunAnswer failure;
  failure.status = contest::RunAnswer::Status::host_fault;
  return failure;
}

void RunSlots::handle(const db::RunLease& lease, const std::stop_token& slot_stop) {
  // A run also gives way to a submission's test that is repeated with the sandbox to itself.
  std::stop_source either;
  const std::stop_token stop = either.get_token();
  const auto give_way = [&] { either.request_stop(); };
  const std::stop_callback on_slot_stop(slot_stop, give_way);
  const std::stop_callback on_repeat(
      workshop_.compiler.engine().sandbox().next_request_to_be_alone(), give_way);
  try {
    try {
      if (const auto order = db::order_of(database_, lease))
        db::answer_run(database_, lease, answer(*order, stop));
    } catch (const Cancelled&) {
      if (!stop.stop_requested()) is_sandbox_shut_down_ = true;
      db::release_run(database_, lease);
    }
  } catch (const std::exception& error) {
    // The lease will expire, and the run will then be leased again.
    faults_.note(error.what());
  }
}

}  // namespace arbitro::worker
