#pragma once

#include <string>
#include <vector>

#include "base/os/files.hpp"
#include "sandbox/tier.hpp"

namespace arbitro::sandbox {

/// Prepares the judge's own cgroups to be the parents of each run's cgroups. The destructor undoes
/// the changes.
///
/// A v2 cgroup cannot both contain processes and set limits on child cgroups, so the judge moves
/// itself into a leaf cgroup. If the judge's cgroup is shared with other processes or is not
/// delegated, the judge first asks systemd for a scope of its own.
class ParentCgroups {
 public:
  /// Throws a HostFault with the reason if the host does not support `accounting`.
  explicit ParentCgroups(Accounting accounting);
  ParentCgroups(const ParentCgroups&) = delete;
  ParentCgroups& operator=(const ParentCgroups&) = delete;
  ~ParentCgroups() { move_back(); }

  /// Returns the value for HelperSetup::cgroup_parents. It is empty under polling accounting.
  const std::vector<std::string>& parents() const { return parents_; }

 private:
  Path claim_v2();
  void move_into_leaf(const Path& own);
  void move_back();

  std::vector<std::string> parents_;
  Path leaf_;
  std::string enabled_;  ///< The controllers that this object enabled, as "+memory +pids".
};

bool runs_systemd();

/// Returns the path of the D-Bus socket of this user's systemd, which may not exist. The path is
/// built from the user id, because environment variables are unreliable under su, sudo and cron.
Path user_bus();

/// Removes the leftover run cgroups or work folders in `folder`: those whose helper was killed
/// before it could clean up.
void sweep_abandoned_runs(const Path& folder);

}  // namespace arbitro::sandbox
