// What the judge and a helper say to each other. After `setup` and `ready`, each run is:
//
//   judge                          helper
//   job (descriptors)        -->   builds the sandbox
//   fills the work folder    <--   ready (init's id, work folder)
//   go (partners)            -->   starts the program and watches it
//   collects files           <--   outcome
//   release                  -->   removes the sandbox
//
// `release` may come early, and then stops the program. The helper may answer `fault` in place of
// anything, and then exits. When the judge goes away, the helper cleans up and exits.
#pragma once

#include <sys/types.h>

#include <string>
#include <tuple>
#include <vector>

#include "sandbox/outcome.hpp"
#include "sandbox/tier.hpp"

namespace arbitro::sandbox {

constexpr int helper_socket_number = 3;

/// Of each run's cgroup and work folder; the helper's process id follows.
constexpr std::string_view run_name_prefix = "arbitro-run";

struct HelperSetup {
  Tier tier;
  /// Where runs' cgroups go: one folder for v2; those of memory, cpuacct and pids for v1.
  std::vector<std::string> cgroup_parents;
  /// Where work folders go when there is no mount namespace.
  std::string scratch;

  static auto fields(auto& self) { return std::tie(self.tier, self.cgroup_parents, self.scratch); }
};

/// The host's files as a program sees them, all read-only. The paths are absolute.
struct View {
  std::vector<std::string> visible;
  std::vector<std::string> hidden;  ///< Folders beneath visible ones.

  bool operator==(const View&) const = default;
  static auto fields(auto& self) { return std::tie(self.visible, self.hidden); }
};

/// While one of these works, a program that waits is not idle.
struct Partners {
  std::vector<pid_t> inits;
  pid_t relay = 0;  ///< The judge's thread that passes on what they say, if one does.

  static auto fields(auto& self) { return std::tie(self.inits, self.relay); }
};

/// Comes with the descriptors of stdin, of stdout, and perhaps of the file to execute.
struct Job {
  std::vector<std::string> command;  ///< Empty to try out the sandbox without running anything.
  std::vector<std::string> environment;
  RunLimits limits;
  View view;
  Bytes input_bytes = 0;  ///< Room that stdin and the files put in the work folder take.
  bool may_fork = true;
  bool piped = false;     ///< Stdout is a pipe to another program, and is passed on as it is.
  std::string subfolder;  ///< See RunRequest.

  static auto fields(auto& self) {
    return std::tie(self.command, self.environment, self.limits, self.view, self.input_bytes,
                    self.may_fork, self.piped, self.subfolder);
  }
};

}  // namespace arbitro::sandbox
