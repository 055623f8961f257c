// Runs programs under limits. Knows nothing of problems; docs/sandbox.md has its guarantees.
#pragma once

#include <mutex>
#include <set>
#include <stop_token>

#include "sandbox/host/tier_search.hpp"
#include "sandbox/run.hpp"
#include "sandbox/run/fair_semaphore.hpp"

namespace arbitro::sandbox {

/// Any number of threads may use it. At most `jobs` programs run at once, and as many again have
/// their sandboxes built or removed meanwhile.
class Sandbox {
 public:
  explicit Sandbox(const SandboxOptions& options);

  const Tier& tier() const { return working_.helpers->tier(); }
  const std::vector<Refusal>& refusals() const { return working_.refusals; }

  /// How many threads it takes to keep the sandbox busy.
  std::size_t useful_threads() const { return 2 * jobs_; }

  /// Keeps a folder from all later runs, even where it lies beneath one that they see.
  void hide(const Path& folder);

  /// Throws Cancelled on `stop` or after shut_down(), and HostFault if the host fails.
  RunResult run(const RunRequest& request, const std::stop_token& stop = {});

  /// Together they count as one job. A jury with several contestants needs FIFOs.
  Dialogue run_dialogue(const RunRequest& jury, const std::vector<RunRequest>& contestants,
                        const std::stop_token& stop = {});

  /// Ends all runs and leaves nothing behind. For a thread that is about to end the process.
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
