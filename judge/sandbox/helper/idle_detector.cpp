#include "sandbox/helper/idle_detector.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "sandbox/helper/process_tree.hpp"

namespace arbitro::sandbox {

bool IdleDetector::is_idle(Duration elapsed, bool has_unread_output) {
  constexpr int required_idle_lead = 5;
  if (elapsed < limit_) return false;
  const Duration charged = elapsed - excused_time();
  // A program can fake a wait for the disk or for the helper, so those excuse it only for a while.
  const bool lenient = charged < 2 * limit_;
  if (charged >= limit_ && !is_anyone_in(lenient ? "RD" : "R") && !(lenient && has_unread_output))
    return ++idle_lead_ >= required_idle_lead;
  if (elapsed > 30 * limit_ + std::chrono::seconds(30))
    throw HostFault("the host is too busy to give the program its CPU time");
  idle_lead_ = std::max(idle_lead_ - 1, 0);
  return false;
}

/// Counts only the longest wait within each sandbox. A sum over threads could exceed the elapsed
/// time, and would let a program with many threads sleep far past its limit.
Duration IdleDetector::excused_time() {
  excused_[init_] = std::max(excused_[init_], longest_thread_times(init_).waiting);
  for (const pid_t peer : peers_.inits) {
    if (peer == init_) continue;
    const SchedulerTimes times = longest_thread_times(peer);
    excused_[peer] = std::max(excused_[peer], times.waiting + times.running);
  }
  Duration total{};
  for (const auto& [init, time] : excused_) total += time;
  return total;
}

/// Returns whether the program, a dialogue peer or the judge's relay has a thread in those states.
bool IdleDetector::is_anyone_in(std::string_view states) const {
  const auto has_such_thread = [&](pid_t init) {
    return std::ranges::any_of(
        process_tree(init), [&](const Process& process) { return has_thread_in(process, states); });
  };
  const std::string relay = std::to_string(peers_.relay);
  return has_such_thread(init_) || std::ranges::any_of(peers_.inits, has_such_thread) ||
         (peers_.relay > 0 &&
          has_thread_in({.threads = {"/proc/" + relay + "/task/" + relay}}, "R"));
}

}  // namespace arbitro::sandbox
