#pragma once

#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {

/// Restricts file access with the kernel's Landlock module, for hosts without user namespaces.
class Landlock {
 public:
  /// Throws HostFault if the kernel does not support Landlock.
  Landlock();

  /// Returns whether restrict_self() also blocks signals to processes outside the sandbox. This
  /// needs Linux 6.12 or later.
  bool confines_signals() const { return version_ >= 6; }

  /// Returns whether restrict_self() also restricts truncate(). This needs Linux 6.2 or later.
  bool confines_truncation() const { return version_ >= 3; }

  /// Restricts the calling process to reading `view` and writing in its current folder. A few
  /// devices and files of /proc and /sys also stay accessible.
  void restrict_self(const View& view) const;

 private:
  long version_;
};

}  // namespace arbitro::sandbox
