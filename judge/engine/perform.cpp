#include "engine/perform.hpp"

#include <algorithm>
#include <list>

#include <fmt/core.h>

#include "base/log.hpp"
#include "sandbox/run/channel.hpp"

namespace arbitro::engine {
namespace {

/// Converts an Action to a sandbox RunRequest, and owns the descriptors that the request refers to.
class OpenAction {
 public:
  OpenAction(const Action& action, const Store& store, bool alone)
      : printed_(store.temporary_file()),
        request_{.command = action.command,
                 .environment = action.environment,
                 .limits = action.limits,
                 .visible = action.visible,
                 .standard_input = open(action.standard_input),
                 .standard_output = printed_.get(),
                 .outputs = action.outputs,
                 .trusted = !action.judged,
                 .alone = alone || action.alone,
                 .accepting_codes = action.accepting_codes,
                 .fifos = action.fifos,
                 .subfolder = action.subfolder,
                 .is_cpython = action.is_cpython} {
    if (action.transcribed) {
      transcript_ = store.temporary_file();
      request_.transcript = transcript_.get();
    }
    for (const auto& [name, file] : action.inputs) request_.inputs[name] = open(file);
    for (const auto& [name, file] : action.large_inputs) {
      open(file);
      request_.links[name] = file.path();
      request_.visible.push_back(file.path());
    }
  }

  const sandbox::RunRequest& request() const { return request_; }

  /// Throws DamagedCache if an input was damaged during the run.
  ActionResult finish(sandbox::RunResult run) {
    for (const auto& [file, descriptor] : opened_) file->require_intact(*descriptor);
    ActionResult result{.outcome = std::move(run.outcome),
                        .standard_output = File(std::move(printed_)),
                        .outlived_jury = run.outlived_jury,
                        .transcript = transcript_ ? File(std::move(transcript_)) : File()};
    for (auto& [name, file] : run.outputs) {
      result.outputs[name] = file ? std::optional(File(std::move(file))) : std::nullopt;
    }
    return result;
  }

 private:
  int open(const File& file) { return opened_.emplace_back(&file, file.open()).second->get(); }

  std::vector<std::pair<const File*, std::shared_ptr<const Descriptor>>> opened_;
  Descriptor printed_;
  Descriptor transcript_;
  sandbox::RunRequest request_;
};

std::vector<ActionResult> perform_once(std::span<const Action> actions, sandbox::Sandbox& sandbox,
                                       const Store& store, const std::stop_token& stop,
                                       bool alone) {
  OpenAction first(actions[0], store, alone);
  std::vector<ActionResult> results;
  if (actions.size() == 1) {
    results.push_back(first.finish(sandbox.run(first.request(), stop)));
  } else {
    std::list<OpenAction> others;
    std::vector<sandbox::RunRequest> requests;
    for (const Action& action : actions.subspan(1)) {
      requests.push_back(others.emplace_back(action, store, alone).request());
    }
    sandbox::Dialogue dialogue = sandbox.run_dialogue(first.request(), requests, stop);
    results.push_back(first.finish(std::move(dialogue.jury)));
    for (OpenAction& other : others) {
      results.push_back(other.finish(std::move(dialogue.contestants[results.size() - 1])));
    }
  }
  const sandbox::Outcome& outcome = results.back().outcome;
  log_detail(fmt::format("ran: {}: {} after {}, in {}", actions.back().label,
                         sandbox::describe(outcome, actions.back().limits),
                         format_duration(outcome.cpu), format_bytes(outcome.memory)));
  return results;
}

/// Performs the actions, and starts again if a process of the sandbox dies. A program that gets
/// SIGKILL is not run again, because a submission could kill itself to get another try.
std::vector<ActionResult> perform_undisturbed(std::span<const Action> actions,
                                              sandbox::Sandbox& sandbox, const Store& store,
                                              const std::stop_token& stop, bool alone) {
  for (int tries_left = 2; tries_left > 0; --tries_left) {
    try {
      return perform_once(actions, sandbox, store, stop, alone);
    } catch (const sandbox::HelperDied& fault) {
      log_warning(fmt::format("{}; the run is repeated", fault.what()));
    }
  }
  return perform_once(actions, sandbox, store, stop, alone);
}

}  // namespace

std::vector<ActionResult> perform(std::span<const Action> actions, sandbox::Sandbox& sandbox,
                                  const Store& store, const std::stop_token& stop) {
  const int max_runs = actions.back().repeats_near_miss ? 3 : 1;
  std::vector<ActionResult> best = perform_undisturbed(actions, sandbox, store, stop, false);
  const auto judged_time = [&](const std::vector<ActionResult>& results) {
    Duration total{};
    for (std::size_t i = 0; i < actions.size(); ++i) {
      if (actions[i].judged) total += results[i].outcome.cpu;
    }
    return total;
  };
  const auto is_near_miss = [&] {
    const Duration limit = actions.back().limits.cpu;
    const Duration time = judged_time(best);
    // The sandbox stops a single contestant at the cutoff, so one that finished is near the limit.
    // The total of several contestants can be far above the cutoff, and must be checked here.
    const bool near = actions.size() <= 2 || time <= sandbox::cpu_cutoff(limit);
    return time > limit && near &&
           std::ranges::none_of(best, [](const ActionResult& one) { return one.outcome.stopped; });
  };
  int runs = 1;
  for (; runs < max_runs && is_near_miss(); ++runs) {
    std::vector<ActionResult> again = perform_undisturbed(actions, sandbox, store, stop, true);
    if (judged_time(again) < judged_time(best)) best = std::move(again);
  }
  best.back().runs = runs;
  return best;
}

}  // namespace arbitro::engine
