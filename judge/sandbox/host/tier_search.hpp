// Finding the strongest tier that works on this host, by trying them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/host/cgroup_home.hpp"
#include "sandbox/run/helper_pool.hpp"

namespace arbitro::sandbox {

struct SandboxOptions {
  Path helper;   ///< The arbitro-sandbox program.
  Path scratch;  ///< An existing folder, for the work folders that need a disk.
  std::size_t jobs = 1;
  std::optional<Isolation> isolation;  ///< Absent: the strongest that works, but never `none`.
  std::optional<Accounting> accounting;
};

/// A stronger tier that could not be had.
struct Refusal {
  std::string tier;
  std::string reason;
  std::string remedy;
};

struct WorkingTier {
  std::unique_ptr<CgroupHome> cgroups;
  std::unique_ptr<HelperPool> helpers;
  std::vector<Refusal> refusals;
};

/// Throws a HostFault with every reason and remedy if no tier that the options allow works.
WorkingTier find_working_tier(const SandboxOptions& options);

}  // namespace arbitro::sandbox
