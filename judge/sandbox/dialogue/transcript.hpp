#pragma once

#include <string>
#include <string_view>

#include "base/units.hpp"

namespace arbitro::sandbox {

/// Records a dialogue in a file. Each line is prefixed with a mark that identifies its sender.
class Transcript {
 public:
  /// Appends to `file`. If `file` is -1, nothing is recorded.
  explicit Transcript(int file) : file_(file) {}

  bool is_kept() const { return file_ >= 0; }
  void note(const std::string& mark, std::string_view bytes);
  /// Writes a newline if the last recorded line is incomplete.
  void finish();

 private:
  int file_;
  Bytes size_ = 0;
  /// The mark of the last line if that line has no newline yet; otherwise empty.
  std::string open_line_;
};

}  // namespace arbitro::sandbox
