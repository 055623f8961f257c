// Runs programs in isolation and under resource limits. This module knows nothing about problems or
// verdicts. docs/sandbox.md lists its guarantees.
#pragma once

#include <mutex>
#include <set>
#include <stop_token>

#include "sandbox/host/tier_search.hpp"
#include "sandbox/run.hpp"
#include "sandbox/run/fair_semaphore.hpp"

namespace arbitro::sandbox {

/// The entry point for running programs. It is thread-safe. At most `jobs` programs run at once,
/// while up to `jobs` more have their sandboxes set up or removed.
class Sandbox {
 public:
  explicit Sandbox(const SandboxOptions& options);

  const Tier& tier() const { return working_.helpers->tier(); }
  const std::vector<RejectedTier>& rejected_tiers() const { return working_.rejected_tiers; }

  /// Returns the number of calling threads needed to keep the sandbox fully busy.
  std::size_t useful_threads() const { return 2 * jobs_; }

  /// Hides `folder` from all later runs, even if it is inside a path that they may read.
  void hide(const Path& folder);

  /// Runs one program and waits for it. Throws Cancelled if `stop` is requested or shut_down() has
  /// been called, and HostFault if the host fails.
  RunResult run(const RunRequest& request, const std::stop_token& stop = {});

  /// Runs a jury (an interactor or a manager) and contestants that talk to each other. The whole
  /// dialogue counts as one job. With more than one contestant, the jury's request must name FIFOs.
  Dialogue run_dialogue(const RunRequest& jury, const std::vector<RunRequest>& contestants,
                        const std::stop_token& stop = {});

  /// Returns a token that is stopped when a run next asks to be alone. Work that can wait should
  /// then stop, because that run waits for it, and every later run waits for that one.
  std::stop_token next_request_to_be_alone() { return running_.next_request_for_all(); }

  /// Stops all runs and removes their processes, folders and cgroups. Meant for a thread that is
  /// about to end the process.
  void shut_down();

 private:
  View view_for(const RunRequest& request);
  template <typename Work>
  auto admit(const std::stop_token& stop, Work work);

  std::size_t jobs_;
  WorkingTier working_;
  FairSemaphore admitted_;
  FairSemaphore running_;
  std::mutex mutex_;
  std::set<Path> hidden_;
};

}  // namespace arbitro::sandbox
