#include "sandbox/sandbox.hpp"

#include <array>

#include "base/errors.hpp"
#include "sandbox/dialogue/dialogue.hpp"
#include "sandbox/host/inherited_limits.hpp"

namespace arbitro::sandbox {
namespace {

// The host paths that every program may read. /usr/share, /usr/src and /usr/local are left out,
// because people keep data there.
constexpr std::array system_paths{
    "/bin",       "/lib",         "/lib64",       "/usr/bin",          "/usr/lib",
    "/usr/lib64", "/usr/libexec", "/usr/include", "/etc/alternatives", "/etc/ld.so.cache"};

}  // namespace

Sandbox::Sandbox(const SandboxOptions& options)
    : jobs_(options.jobs),
      working_(find_working_tier(options)),
      admitted_(useful_threads()),
      running_(jobs_) {}

void Sandbox::hide(const Path& folder) {
  std::error_code missing;
  const Path real = canonical(folder, missing);
  const std::scoped_lock lock(mutex_);
  if (!missing) hidden_.insert(real);
}

View Sandbox::view_for(const RunRequest& request) {
  std::set<Path> wanted(system_paths.begin(), system_paths.end());
  wanted.insert(request.visible.begin(), request.visible.end());
  View view;
  for (const Path& path : wanted) {
    if (view.visible.empty() || !is_within(path, view.visible.back())) view.visible.push_back(path);
  }
  const std::scoped_lock lock(mutex_);
  for (const std::string& visible : view.visible) {
    // The folders within a path follow it in the set, so a run's cost does not grow with the
    // others.
    for (auto folder = hidden_.lower_bound((Path(visible) / "").parent_path());
         folder != hidden_.end() && is_within(*folder, visible); ++folder) {
      view.hidden.push_back(*folder);
    }
  }
  return view;
}

/// Waits for a permit from `admitted_`, then calls `work`. If the run was cancelled, throws
/// Cancelled in place of the result, or of any HostFault that the cancellation caused.
template <typename Work>
auto Sandbox::admit(const std::stop_token& stop, Work work) {
  const FairSemaphore::Permit permit(admitted_);
  const auto throw_if_cancelled = [&] {
    if (stop.stop_requested() || working_.helpers->is_shut_down()) throw Cancelled();
  };
  throw_if_cancelled();
  try {
    auto result = work();
    throw_if_cancelled();
    return result;
  } catch (const HostFault&) {
    throw_if_cancelled();
    throw;
  }
}

RunResult Sandbox::run(const RunRequest& request, const std::stop_token& stop) {
  return admit(stop, [&] {
    ActiveRun run(*working_.helpers, request, view_for(request));
    RunResult result;
    {
      const FairSemaphore::Permit permit(running_, request.alone);
      run.start();
      const std::stop_callback on_stop(stop, [&] { run.release(); });
      result.outcome = run.await();
    }
    if (!request.trusted) throw_if_due_to_inherited_limit(result.outcome, request.limits);
    result.outputs = run.collect();
    return result;
  });
}

Dialogue Sandbox::run_dialogue(const RunRequest& jury, const std::vector<RunRequest>& contestants,
                               const std::stop_token& stop) {
  return admit(stop, [&] {
    ActiveDialogue active(
        jury, contestants, [&](const RunRequest& request, const ActiveRun::Pipes* pipes) {
          return std::make_unique<ActiveRun>(*working_.helpers, request, view_for(request), pipes);
        });
    const FairSemaphore::Permit permit(running_, contestants.at(0).alone);
    active.start();
    const std::stop_callback on_stop(stop, [&] { active.release(); });
    Dialogue dialogue = active.await();
    for (std::size_t i = 0; i < contestants.size(); ++i) {
      throw_if_due_to_inherited_limit(dialogue.contestants[i].outcome, contestants[i].limits);
    }
    return dialogue;
  });
}

void Sandbox::shut_down() {
  working_.helpers->shut_down();
  working_.cgroups.reset();
}

}  // namespace arbitro::sandbox
