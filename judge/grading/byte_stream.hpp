#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>

#include "engine/file.hpp"

namespace arbitro::grading {

/// Reads a file of any size from start to end through a small buffer.
class ByteStream {
 public:
  explicit ByteStream(const engine::File& file)
      : file_(file.open()), buffer_(std::min(file.size(), 64 * kibibyte), '\0') {}
  ByteStream(const ByteStream&) = delete;
  ByteStream& operator=(const ByteStream&) = delete;

  /// Returns the buffered bytes at the current position, reading more if none are left. The result
  /// is empty only at the end of the file.
  std::string_view window() {
    if (window_.empty()) window_ = read_at(file_->get(), offset_, buffer_);
    return window_;
  }
  bool at_end() { return window().empty(); }
  Bytes offset() const { return offset_; }

  /// Consumes `count` bytes, which must lie within window().
  void advance(std::size_t count) {
    window_.remove_prefix(count);
    offset_ += static_cast<Bytes>(count);
  }

  void seek(Bytes offset) {
    window_ = {};
    offset_ = offset;
  }

  /// Returns up to `count` bytes starting at `offset`, without changing the current position.
  std::string peek(Bytes offset, std::size_t count) const {
    std::string bytes(count, '\0');
    return std::string(read_at(file_->get(), offset, bytes));
  }

  /// Returns the `count` bytes just before the current position.
  std::string behind(Bytes count) const {
    const bool buffered = window_.data() != nullptr && window_.data() - buffer_.data() >= count;
    return buffered ? std::string(window_.data() - count, count) : peek(offset_ - count, count);
  }

  /// Consumes bytes for as long as `belongs` returns true for them.
  template <typename Predicate>
  void skip_while(Predicate belongs) {
    while (!at_end()) {
      advance(std::ranges::find_if_not(window_, belongs) - window_.begin());
      if (!window_.empty()) return;
    }
  }

 private:
  std::shared_ptr<const Descriptor> file_;
  std::string buffer_;
  std::string_view window_;
  Bytes offset_ = 0;
};

}  // namespace arbitro::grading
