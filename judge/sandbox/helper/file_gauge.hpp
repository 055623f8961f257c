#pragma once

#include <sys/types.h>

#include "base/units.hpp"

namespace arbitro::sandbox {

/// Tells how much a program has written to files since the gauge was made.
class FileGauge {
 public:
  struct Reading {
    Bytes written = 0;
    bool over_limit = false;
    bool short_of_room = false;  ///< The disk could not take all that the program may write.
  };

  /// With `private_file_system`, the folder is a whole tmpfs that serves this run alone.
  FileGauge(int folder, bool private_file_system, Bytes limit);

  /// `init` is the root of the program's processes.
  Reading read(pid_t init) const;

 private:
  int folder_;
  bool private_file_system_;
  Bytes limit_;
  Bytes listed_at_start_;
  Bytes free_at_start_;
};

}  // namespace arbitro::sandbox
