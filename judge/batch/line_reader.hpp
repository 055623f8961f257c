#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "engine/store.hpp"

namespace arbitro::batch {

struct Line {
  std::size_t number = 0;  ///< Counted from 1.
  /// UTF-8, with no byte order mark and no whitespace at either end.
  std::string text;
  bool is_too_long = false;  ///< If true, `text` is only the start of the line.
};

/// Reads the lines of a file or a pipe as they arrive. The text is UTF-8, or UTF-16 with a byte
/// order mark. A long line is gathered in a temporary file, so that one that turns out to be over
/// the limit never takes up memory. The class is not thread-safe.
class LineReader {
 public:
  LineReader(int file, Bytes max_line_size, const engine::Store& store)
      : file_(file), max_line_size_(max_line_size), store_(store), wake_(make_pipe()) {}

  /// Returns the next line that is not blank, or nullopt at the end. A line that is too long is
  /// returned as soon as it passes the limit. Throws Cancelled if `stop` is requested.
  std::optional<Line> next(const std::stop_token& stop = {});

 private:
  /// Adds to the buffer, waiting if necessary. Returns false at the end of the file.
  bool fill(const std::stop_token& stop);
  void detect_encoding(const std::stop_token& stop);
  /// Returns the next bytes of the current line, and sets `is_within_line_` if more may follow. The
  /// bytes are valid until the next call.
  std::string_view take_part(const std::stop_token& stop);
  Line read_line(const std::stop_token& stop);

  int file_;
  Bytes max_line_size_;
  const engine::Store& store_;
  Pipe wake_;  ///< A stop request writes to this, to end a wait for input.
  std::string buffer_;
  std::size_t taken_ = 0;  ///< The number of bytes of the buffer that have been returned.
  std::string utf16_mark_;
  std::string line_end_;  ///< Empty until the encoding is known.
  std::size_t line_count_ = 0;
  bool is_within_line_ = false;
  bool has_ended_ = false;
};

}  // namespace arbitro::batch
