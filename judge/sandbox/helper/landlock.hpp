#pragma once

#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {

class Landlock {
 public:
  /// Throws if the kernel does not offer it.
  Landlock();

  /// Whether restrict_self() also keeps signals from leaving the sandbox (Linux 6.12).
  bool confines_signals() const { return version_ >= 6; }

  /// Leaves the calling process able to read `view` and to write to its current folder.
  void restrict_self(const View& view) const;

 private:
  long version_;
};

}  // namespace arbitro::sandbox
