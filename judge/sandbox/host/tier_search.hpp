// Finds the strongest sandbox tier that works on this host, by making a trial run with each.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/host/parent_cgroups.hpp"
#include "sandbox/run/helper_pool.hpp"

namespace arbitro::sandbox {

struct SandboxOptions {
  Path helper;   ///< The arbitro-sandbox program.
  Path scratch;  ///< An existing folder in which on-disk work folders are created.
  std::size_t jobs = 1;
  /// If unset, the strongest isolation that works is used, but never `none`.
  std::optional<Isolation> isolation;
  std::optional<Accounting> accounting;
};

/// An isolation or accounting mechanism that was tried and does not work on this host.
struct RejectedTier {
  std::string tier;
  std::string reason;
  std::string remedy;
};

struct WorkingTier {
  std::unique_ptr<ParentCgroups> cgroups;
  std::unique_ptr<HelperPool> helpers;
  std::vector<RejectedTier> rejected_tiers;
};

/// Returns the strongest working tier that `options` allow. If there is none, throws a HostFault
/// that lists the reason and the remedy for each tier tried.
WorkingTier find_working_tier(const SandboxOptions& options);

}  // namespace arbitro::sandbox
