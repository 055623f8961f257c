#pragma once

#include <sys/types.h>

#include "base/units.hpp"

namespace arbitro::sandbox {

/// Measures how much a program has written to files since this object was created.
class FileUsageMonitor {
 public:
  struct Reading {
    Bytes written = 0;
    bool over_limit = false;
    /// Whether the disk has less free space than the program is allowed to write.
    bool low_disk_space = false;
  };

  /// Set `private_file_system` if `folder` is the root of a tmpfs that only this run uses.
  FileUsageMonitor(int folder, bool private_file_system, Bytes limit);

  /// Measures the current usage. `init` is the root of the program's process tree.
  Reading read(pid_t init) const;

 private:
  int folder_;
  bool private_file_system_;
  Bytes limit_;
  Bytes listed_at_start_;
  Bytes free_at_start_;
};

}  // namespace arbitro::sandbox
