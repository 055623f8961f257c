#pragma once

#include <array>
#include <string>

#include "base/os/descriptor.hpp"

namespace arbitro::sandbox {

/// A seccomp filter that allows only listed system calls. Any other call fails with an error, and a
/// call made through another architecture's interface kills the process.
class SystemCallFilter {
 public:
  /// Compiles the variant of the filter for `may_fork`, unless it has been compiled already.
  void prepare(bool may_fork);

  /// Applies the prepared filter to the calling process. This cannot be undone.
  void install(bool may_fork) const;

  /// Returns a descriptor that reports attempts to fork, for a program that may not start
  /// processes. The descriptor becomes readable at the first attempt. That attempt blocks until the
  /// descriptor is closed, and then fails. Returns an empty descriptor if the host lacks support
  /// for this.
  Descriptor watch_for_forks() const;

 private:
  std::array<std::string, 2> compiled_;
  std::string fork_watch_;
};

/// Installs a filter that lets the calling process send signals only to itself. It is for hosts
/// where neither a pid namespace nor Landlock confines signals.
void allow_signals_to_self_only();

}  // namespace arbitro::sandbox
