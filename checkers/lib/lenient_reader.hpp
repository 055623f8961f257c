// Reads a file for a checker, by words or by lines. The reader tolerates CRLF line endings, a UTF-8
// byte order mark, trailing whitespace, blank lines and a missing final newline.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "number_syntax.hpp"
#include "quoted_text.hpp"
#include "text_marks.hpp"

namespace arbitro {

// Says which of a checker's three files is being read. An error in `output` is the contestant's
// fault; an error in `input` or `answer` is a judge error.
enum class Source { input, output, answer };

class ReadError : public std::runtime_error {
 public:
  ReadError(Source source, const std::string& message)
      : std::runtime_error(message), source_(source) {}

  Source source() const { return source_; }

 private:
  Source source_;
};

// A read that fails throws ReadError, whose message gives the line number and the text found there.
// The `name` parameters describe the expected value for that message, such as "the number of
// rooms". To look ahead, read from a copy of the reader; copies are cheap.
class LenientReader {
 public:
  // `text` must outlive the reader and the views that it returns.
  LenientReader(std::string_view text, Source source)
      : later_lines_(trim_end(text)), source_(source), utf16_(detail::is_utf16(text)) {
    if (detail::begins_with(text, detail::byte_order_mark)) {
      later_lines_.remove_prefix(detail::byte_order_mark.size());
    }
  }

  // Reads the next word. Words are separated by spaces, tabs and line ends.
  std::string_view read_word(std::string_view name) {
    require_text(name);
    while (is_blank(unread_.front())) unread_.remove_prefix(1);
    std::size_t length = 0;
    while (length < unread_.size() && !is_blank(unread_[length])) ++length;
    return take(length);
  }

  // Reads an integer from `low` to `high` inclusive. A plus sign, leading zeros and -0 are
  // rejected.
  template <class Low, class High, class Integer = std::common_type_t<Low, High>>
  Integer read_integer(std::string_view name, Low low, High high) {
    const std::string_view word = read_word(name);
    if (const auto value = detail::parse_integer<Integer>(word, low, high)) return *value;
    const bool padded = word[0] == '+' || (word[0] == '0' && word.size() > 1);
    refuse(name,
           detail::describe_integers<Integer>(low, high) +
               (padded ? ", with no + or leading zeros" : ""),
           word);
  }

  // Reads a finite decimal from `low` to `high` inclusive. Forms such as 1e2, +1 and .5 are
  // accepted; nan, inf and 0x10 are rejected.
  double read_decimal(std::string_view name, double low = -detail::largest_decimal,
                      double high = detail::largest_decimal) {
    const std::string_view word = read_word(name);
    if (const auto value = detail::parse_decimal(word, low, high)) return *value;
    refuse(name, detail::describe_decimals(low, high), word);
  }

  // Reads the rest of the current line or, if nothing is left of it, the next non-blank line. The
  // result is never empty. Trailing whitespace is removed. Leading whitespace is kept, because in a
  // grid it would shift every cell of the row.
  std::string_view read_line(std::string_view name) {
    require_text(name);
    return take(unread_.size());
  }

  // Consumes the same text as read_line(), and returns a new reader that sees only that text.
  LenientReader read_line_as_reader(std::string_view name) {
    require_text(name);
    LenientReader line = *this;
    line.later_lines_ = {};
    line.end_name_ = "the end of the line";
    unread_ = {};
    return line;
  }

  Source source() const { return source_; }

  // Returns whether nothing but whitespace is left to read.
  bool at_end() const { return unread_.empty() && later_lines_.empty(); }

  void read_end() {
    if (at_end()) return;
    std::string_view extra = read_line(end_name_);
    while (is_blank(extra.front())) extra.remove_prefix(1);
    fail("expected " + std::string(end_name_) + ", found " + show(extra));
  }

  // Throws ReadError with `message`, prefixed with the number of the line that was read last.
  [[noreturn]] void fail(std::string_view message) const {
    const std::string place =
        line_number_ == 0 ? "" : "line " + std::to_string(line_number_) + ": ";
    throw ReadError(source_, place + std::string(message));
  }

 private:
  static bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }

  static bool is_blank_or_line_end(char byte) {
    return is_blank(byte) || byte == '\r' || byte == '\n';
  }

  static std::string_view trim_end(std::string_view text) {
    while (!text.empty() && is_blank_or_line_end(text.back())) text.remove_suffix(1);
    return text;
  }

  // Moves to the next non-blank line. The caller must make sure that such a line exists.
  void advance() {
    std::size_t start = 0;
    std::size_t number = line_number_ + 1;
    for (std::size_t i = 0; is_blank_or_line_end(later_lines_[i]); ++i) {
      if (later_lines_[i] != '\n') continue;
      start = i + 1;
      ++number;
    }
    later_lines_.remove_prefix(start);
    const std::string_view line = later_lines_.substr(0, later_lines_.find('\n'));
    later_lines_.remove_prefix(line.size());
    if (!later_lines_.empty()) later_lines_.remove_prefix(1);
    line_ = unread_ = trim_end(line);
    line_number_ = number;
  }

  void require_text(std::string_view name) {
    if (utf16_) fail("the file is UTF-16; save it as UTF-8 or ASCII");
    if (at_end()) fail("expected " + std::string(name) + ", found " + std::string(end_name_));
    if (unread_.empty()) advance();
  }

  std::string_view take(std::size_t length) {
    const std::string_view taken = unread_.substr(0, length);
    unread_.remove_prefix(length);
    return taken;
  }

  // Quotes `part` for an error message, followed by the whole line if the line holds more. Seeing
  // the line helps a contestant to notice a stray prompt or label.
  std::string show(std::string_view part) const {
    return part == line_ ? quote(part) : quote(part) + " in " + quote(line_);
  }

  [[noreturn]] void refuse(std::string_view name, const std::string& wanted,
                           std::string_view word) const {
    fail("expected " + std::string(name) + " (" + wanted + "), found " + show(word));
  }

  std::string_view line_;         // The current line, without trailing whitespace.
  std::string_view unread_;       // The suffix of `line_` that has not been read yet.
  std::string_view later_lines_;  // The text after `line_`, without trailing whitespace.
  std::string_view end_name_ = "the end of the file";
  std::size_t line_number_ = 0;
  Source source_;
  bool utf16_;
};

}  // namespace arbitro
