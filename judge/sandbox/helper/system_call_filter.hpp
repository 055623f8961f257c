#pragma once

#include <compare>
#include <map>
#include <string>

#include "base/os/descriptor.hpp"

namespace arbitro::sandbox {

/// The system calls that only some programs, or only some kinds of isolation, can safely allow.
struct OptionalCalls {
  bool fork = false;
  bool truncate = false;  ///< truncate(), which takes a path.
  /// The calls that change a file's mode or times. If not allowed, they succeed but do nothing.
  bool change_metadata = false;

  auto operator<=>(const OptionalCalls&) const = default;
};

/// A seccomp filter that allows only listed system calls. Any other call fails with an error, and a
/// call made through another architecture's interface kills the process.
class SystemCallFilter {
 public:
  /// Selects the variant of the filter that allows these calls, and compiles it on first use.
  void prepare(const OptionalCalls& allowed);

  /// Returns the selected filter, for install_filter().
  const std::string& code() const { return compiled_.at(selected_); }

  /// Returns a descriptor that reports attempts to fork, for a program that may not start
  /// processes. The descriptor becomes readable at the first attempt. That attempt blocks until the
  /// descriptor is closed, and then fails. Returns an empty descriptor if the host lacks support
  /// for this.
  Descriptor watch_for_forks() const;

 private:
  std::map<OptionalCalls, std::string> compiled_;
  OptionalCalls selected_;
  std::string fork_watch_;
};

/// Installs a filter that lets the calling process send signals only to itself. It is for hosts
/// where neither a pid namespace nor Landlock confines signals.
void allow_signals_to_self_only();

}  // namespace arbitro::sandbox
