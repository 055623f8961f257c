#pragma once

#include <string>

#include "base/units.hpp"

namespace arbitro::sandbox {

/// Reads a program's stdout or stderr from a pipe. Output goes through a pipe because a file that
/// the program wrote itself would be charged to the program's memory.
class OutputReader {
 public:
  /// Copies up to `limit` bytes from `pipe` to `file`. If `file` is -1, keeps the start and the end
  /// of the output in memory for text() instead.
  OutputReader(int pipe, int file, Bytes limit);

  /// Returns the descriptor to poll, or -1 once the output has ended or exceeded the limit.
  int pipe() const { return pipe_; }
  bool overflowed() const { return total_ > limit_; }

  /// Reads one chunk without blocking, and returns whether there was any data.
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
