#pragma once

#include <string>
#include <vector>

#include "base/os/files.hpp"
#include "sandbox/tier.hpp"

namespace arbitro::sandbox {

/// The judge's own cgroups, made ready to hold those of runs. All is put back at the end.
///
/// Under v2 a cgroup can have processes or limited children but not both, so the judge moves itself
/// into a leaf. If its cgroup is shared, or not delegated, it first asks systemd for a scope.
class CgroupHome {
 public:
  /// Throws a HostFault that says why, if the host does not offer this accounting.
  explicit CgroupHome(Accounting accounting);
  CgroupHome(const CgroupHome&) = delete;
  CgroupHome& operator=(const CgroupHome&) = delete;
  ~CgroupHome() { move_back(); }

  /// As HelperSetup wants them; none for polling.
  const std::vector<std::string>& parents() const { return parents_; }

 private:
  Path claim_v2();
  void move_into_leaf(const Path& own);
  void move_back();

  std::vector<std::string> parents_;
  Path leaf_;
  std::string enabled_;  ///< The controllers that were switched on here.
};

bool runs_systemd();

/// The socket on which this user's systemd answers, if there is one. The environment is no guide
/// to it under su, sudo or cron.
Path user_bus();

/// Removes the run cgroups or work folders in `folder` whose helper was killed before it could.
void sweep_abandoned_runs(const Path& folder);

}  // namespace arbitro::sandbox
