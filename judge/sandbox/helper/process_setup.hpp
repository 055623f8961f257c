// The steps that turn a process into a run's program. A program that is executed and one that comes
// from a fork server both take them, so that both are confined alike.
#pragma once

#include <linux/filter.h>

#include <span>

#include "base/os/descriptor.hpp"
#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {

/// What confines a process that is already inside a run's namespaces.
struct Restrictions {
  bool as_nobody = false;
  std::string system_call_filter;  ///< A compiled seccomp program.

  static auto fields(auto& self) { return std::tie(self.as_nobody, self.system_call_filter); }
};

/// Starts a new session, with the first three of `streams` as stdin, stdout and stderr.
void take_standard_streams(std::span<const Descriptor> streams);

/// Changes user if asked to, drops all privileges, and installs the filter.
void restrict_self(const Restrictions& restrictions);

/// Returns the kernel's view of a compiled seccomp program, which points into `code`.
sock_fprog filter_program(std::string& code);

/// Installs a compiled seccomp program. This cannot be undone.
void install_filter(std::string code);

/// Sets the soft limit to `wanted`, capped at the current hard limit, which even root may be unable
/// to raise. Unless `may_be_raised` is set, lowers the hard limit to match.
void set_limit(int resource, std::uint64_t wanted, bool may_be_raised = false);

void set_limits(const Job& job);

void unblock_signals();

}  // namespace arbitro::sandbox
