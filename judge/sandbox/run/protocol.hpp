// The messages between the judge and a helper process. The judge first sends `setup`, and the
// helper answers `ready`. Each run then follows this sequence:
//
//   judge                          helper
//   job (descriptors)        -->   builds the sandbox
//   fills the work folder    <--   ready (init's id, work folder)
//   go (peers)               -->   starts the program and watches it
//   collects files           <--   outcome
//   release                  -->   removes the sandbox
//
// An early `release` stops the running program. On an error, the helper sends `fault` in place of
// any message, and then exits. If the judge hangs up or dies, the helper cleans up and exits.
#pragma once

#include <sys/types.h>

#include <string>
#include <tuple>
#include <vector>

#include "sandbox/outcome.hpp"
#include "sandbox/tier.hpp"

namespace arbitro::sandbox {

/// The descriptor number at which a helper inherits its socket to the judge.
constexpr int helper_socket_number = 3;

/// The start of the name of each run's cgroup and work folder. The helper's process id follows it.
constexpr std::string_view run_name_prefix = "arbitro-run";

struct HelperSetup {
  Tier tier;
  /// The cgroups in which each run's cgroups are created. For v2 this is one folder. For v1 it is
  /// three: those of the memory, cpuacct and pids controllers, in that order.
  std::vector<std::string> cgroup_parents;
  /// The folder in which work folders are created when there is no mount namespace.
  std::string scratch;

  static auto fields(auto& self) { return std::tie(self.tier, self.cgroup_parents, self.scratch); }
};

/// The part of the host's file system that a program can see, all read-only. Paths are absolute.
struct View {
  std::vector<std::string> visible;
  std::vector<std::string> hidden;  ///< Folders to hide inside the visible paths.

  bool operator==(const View&) const = default;
  static auto fields(auto& self) { return std::tie(self.visible, self.hidden); }
};

/// The processes that take part in a dialogue. While any of them is running, a program that is
/// blocked does not count as idle, because it may be waiting for their output.
struct DialoguePeers {
  /// The init process of each program in the dialogue.
  std::vector<pid_t> inits;
  /// The id of the judge's thread that copies data between the programs, or 0 if there is none.
  pid_t relay = 0;

  static auto fields(auto& self) { return std::tie(self.inits, self.relay); }
};

/// Tells a helper what to run. The message also carries the descriptors of stdin and of stdout.
/// They may be followed by the file to execute, or by the two ForkServerFiles.
struct Job {
  /// If empty, the sandbox is set up as a trial and nothing is executed.
  std::vector<std::string> command;
  std::vector<std::string> environment;
  RunLimits limits;
  View view;
  /// The space taken by stdin and by the files copied into the work folder.
  Bytes input_bytes = 0;
  bool may_fork = true;
  /// Whether the file to execute is a copy in memory, which other runs of the program use too.
  bool has_shared_image = false;
  /// Whether stdout is a pipe to another program. If so, the program writes to that pipe directly,
  /// and the helper does not read the output.
  bool piped = false;
  /// If not empty, the program runs in a subfolder with this name. See RunRequest::subfolder.
  std::string subfolder;
  /// Whether the program may be forked from a fork server.
  bool may_use_fork_server = false;
  /// Whether to start a fork server only once the same command has come a few times.
  bool waits_for_repeats = false;

  static auto fields(auto& self) {
    return std::tie(self.command, self.environment, self.limits, self.view, self.input_bytes,
                    self.may_fork, self.has_shared_image, self.piped, self.subfolder,
                    self.may_use_fork_server, self.waits_for_repeats);
  }
};

}  // namespace arbitro::sandbox
