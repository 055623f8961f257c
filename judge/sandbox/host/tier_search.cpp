#include "sandbox/host/tier_search.hpp"

#include <unistd.h>

#include <fmt/core.h>

#include "base/errors.hpp"
#include "sandbox/host/remedies.hpp"
#include "sandbox/run/active_run.hpp"

namespace arbitro::sandbox {
namespace {

std::unique_ptr<HelperPool> try_tier(const SandboxOptions& options, Tier tier,
                                     const ParentCgroups& cgroups) {
  auto helpers = std::make_unique<HelperPool>(
      options.helper, HelperSetup{tier, cgroups.parents(), options.scratch});
  const RunRequest nothing;
  ActiveRun run(*helpers, nothing, View());
  run.start();
  if (const Outcome outcome = run.await(); !outcome.succeeded()) {
    throw HostFault("a trial run " + describe(outcome, nothing.limits));
  }
  return helpers;
}

[[noreturn]] void give_up(const SandboxOptions& options,
                          const std::vector<RejectedTier>& rejected_tiers) {
  const bool asked = options.isolation || options.accounting;
  std::string message = asked ? "the sandbox that was asked for does not work on this host"
                              : "this host offers no isolation, so nothing was run";
  for (const RejectedTier& rejected : rejected_tiers) {
    message +=
        fmt::format("\n  {}: {}\n    remedy: {}", rejected.tier, rejected.reason, rejected.remedy);
  }
  if (!asked) message += "\n  For programs that you trust, --isolation none applies limits only.";
  throw HostFault(message);
}

}  // namespace

WorkingTier find_working_tier(const SandboxOptions& options) {
  if (access(options.helper.c_str(), X_OK) < 0) {
    throw_system_fault("use the sandbox helper " + options.helper.string());
  }
  sweep_abandoned_runs(options.scratch);
  std::vector isolations{Isolation::namespaces, Isolation::landlock};
  std::vector accountings{Accounting::cgroup_v2, Accounting::cgroup_v1, Accounting::polling};
  if (options.isolation) isolations = {*options.isolation};
  if (options.accounting) accountings = {*options.accounting};

  // Polling needs no special host support. If an isolation fails even with polling, the isolation
  // is reported as the cause, and not the accounting.
  std::vector<RejectedTier> rejected_tiers;
  for (const Isolation isolation : isolations) {
    std::vector<RejectedTier> refused_accountings;
    const auto attempt = [&](Accounting accounting, std::string& reason) -> WorkingTier {
      try {
        auto cgroups = std::make_unique<ParentCgroups>(accounting);
        auto helpers = try_tier(options, {isolation, accounting}, *cgroups);
        return {std::move(cgroups), std::move(helpers)};
      } catch (const HostFault& fault) {
        reason = fault.what();
        return {};
      }
    };
    std::string reason;
    for (const Accounting accounting : accountings) {
      if (WorkingTier found = attempt(accounting, reason); found.helpers) {
        found.rejected_tiers = rejected_tiers;
        found.rejected_tiers.insert(found.rejected_tiers.end(), refused_accountings.begin(),
                                    refused_accountings.end());
        return found;
      }
      refused_accountings.push_back({to_string(accounting), reason, remedy_for(accounting)});
    }
    if (accountings.back() != Accounting::polling && attempt(Accounting::polling, reason).helpers) {
      give_up(options, refused_accountings);
    }
    rejected_tiers.push_back({to_string(isolation), reason, remedy_for(isolation)});
  }
  give_up(options, rejected_tiers);
}

}  // namespace arbitro::sandbox
