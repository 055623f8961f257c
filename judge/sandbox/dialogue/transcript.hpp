#pragma once

#include <string>
#include <string_view>

#include "base/units.hpp"

namespace arbitro::sandbox {

/// Writes down a dialogue: each line that is said, after the mark of whoever said it.
class Transcript {
 public:
  /// Appends to `file`; does nothing if that is -1.
  explicit Transcript(int file) : file_(file) {}

  bool is_kept() const { return file_ >= 0; }
  void note(const std::string& mark, std::string_view bytes);
  /// Ends a line that was left open.
  void finish();

 private:
  int file_;
  Bytes size_ = 0;
  std::string open_line_;  ///< The mark of the line that is not ended yet.
};

}  // namespace arbitro::sandbox
