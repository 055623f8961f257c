#pragma once

#include <string>

#include "base/units.hpp"

namespace arbitro::sandbox {

/// Empties one of the program's pipes. Output that leaves by a pipe is not charged to its memory.
class Pump {
 public:
  /// Copies to `file`; with -1 for that, keeps the start and the end for text().
  Pump(int pipe, int file, Bytes limit);

  /// The descriptor to wait on; -1 once there is no more to take.
  int pipe() const { return pipe_; }
  bool overflowed() const { return total_ > limit_; }

  /// Takes one helping without blocking, and says whether there was any.
  bool take();
  std::string text() const;

 private:
  int pipe_;
  int file_;
  Bytes limit_;
  Bytes total_ = 0;
  std::string start_;
  std::string end_;
};

}  // namespace arbitro::sandbox
