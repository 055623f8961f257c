// Reads an input for a validator. The validator must read every byte explicitly, including spaces
// and newlines, so an input that passes has exactly the format that the statement promises.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "bounds_log.hpp"
#include "number_syntax.hpp"
#include "quoted_text.hpp"
#include "text_marks.hpp"

namespace arbitro {

// Reports an invalid input. A validator may throw this directly for a rule that is not tied to a
// position in the file, such as "the graph is connected".
class InvalidInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A read that fails throws InvalidInput, whose message gives the line, the column and the text
// found there. The `name` parameters describe the expected value for that message, such as "the
// number of rows".
class StrictReader {
 public:
  // `text` must outlive the reader and the views that it returns. If `bounds` is not null, every
  // number read by this reader or its copies is recorded in `bounds`.
  explicit StrictReader(std::string_view text, BoundsLog* bounds = nullptr)
      : text_(text), bounds_(bounds) {}

  // Reads an integer from `low` to `high` inclusive. A plus sign, leading zeros and -0 are
  // rejected.
  template <class Low, class High, class Integer = std::common_type_t<Low, High>>
  Integer read_integer(std::string_view name, Low low, High high) {
    const std::string_view word = read_word(name);
    if (const auto value = detail::parse_integer<Integer>(word, low, high)) {
      return recorded<Integer>(name, *value, low, high);
    }
    refuse(name, detail::describe_integers<Integer>(low, high) + ", with no + or leading zeros",
           word);
  }

  // Reads a decimal from `low` to `high` inclusive, written as an integer and optionally a point
  // with 1 to `max_places` digits. For example, with `max_places` = 2, 3 and 3.25 are accepted, but
  // 3.125, .5 and 1e2 are not.
  double read_decimal(std::string_view name, double low, double high, std::size_t max_places) {
    const std::string_view word = read_word(name);
    const auto value = detail::parse_decimal(word, low, high);
    const bool negative_zero = value == 0.0 && word.front() == '-';
    if (value && !negative_zero && is_plain_decimal(word, max_places)) {
      return recorded(name, *value, low, high);
    }
    refuse(name,
           detail::describe_decimals(low, high) + ", in plain digits with at most " +
               std::to_string(max_places) + " after the point",
           word);
  }

  // Reads one or more printable ASCII characters other than space. If `alphabet` is given, every
  // character must be in `alphabet`.
  std::string_view read_word(std::string_view name, std::string_view alphabet = {}) {
    const std::string_view word = take_from('!');
    if (word.empty()) expected(name);
    const std::size_t stray = word.find_first_not_of(alphabet);
    if (!alphabet.empty() && stray != std::string_view::npos) {
      fail_at(start_ + stray, std::string(name) + " may hold only " + quote(alphabet) + ", found " +
                                  quote(word[stray]));
    }
    return word;
  }

  // Reads the rest of the line and its newline, and returns the text without the newline. The text
  // may be empty, must be printable ASCII, and must not end in a space.
  std::string_view read_line(std::string_view name) {
    if (at_end()) expected(name);
    const std::string_view line = take_from(' ');
    position_ = start_ + (line.find_last_not_of(' ') + 1);
    read_newline();
    return line;
  }

  void read_space() { read_byte(' ', "a space"); }
  void read_newline() { read_byte('\n', "the end of the line"); }
  void read_end() const {
    if (!at_end()) expected("the end of the file");
  }

  bool at_end() const { return position_ == text_.size(); }

  // Throws InvalidInput with `message` and the position of the number, word or line read last.
  [[noreturn]] void fail(std::string_view message) const { fail_at(start_, message); }

 private:
  template <class Number>
  Number recorded(std::string_view name, Number value, Number low, Number high) {
    if (bounds_ != nullptr) bounds_->record(name, value == low, value == high);
    return value;
  }

  static bool is_plain_decimal(std::string_view word, std::size_t max_places) {
    const std::size_t point = word.find('.');
    if (!detail::is_plain_integer(word.substr(0, point))) return false;
    if (point == std::string_view::npos) return true;
    const std::string_view places = word.substr(point + 1);
    return detail::is_digits(places) && places.size() <= max_places;
  }

  // Consumes and returns the longest run of bytes whose values are from `lowest` to '~'.
  std::string_view take_from(char lowest) {
    start_ = position_;
    while (!at_end() && text_[position_] >= lowest && text_[position_] <= '~') ++position_;
    return text_.substr(start_, position_ - start_);
  }

  void read_byte(char byte, std::string_view name) {
    if (at_end() || text_[position_] != byte) expected(name);
    ++position_;
  }

  std::string describe_next() const {
    if (at_end()) return "the end of the file";
    const std::string_view rest = text_.substr(position_);
    if (detail::begins_with(rest, detail::byte_order_mark)) return "a UTF-8 BOM (0xEF 0xBB 0xBF)";
    if (detail::is_utf16(rest)) return "a UTF-16 BOM " + quote(rest.substr(0, 2));
    const std::size_t after = rest.find_first_not_of(" \t");
    const bool trailing =
        after == std::string_view::npos || rest[after] == '\n' || rest[after] == '\r';
    switch (rest.front()) {
      case '\n':
        return position_ == 0 || text_[position_ - 1] == '\n' ? "an empty line"
                                                              : "the end of the line";
      case '\r':
        return "a carriage return (CR, 0x0D); lines must end in LF alone";
      case ' ':
        return trailing ? "a trailing space (0x20)" : "a space (0x20)";
      case '\t':
        return trailing ? "a trailing tab (0x09)" : "a tab (0x09)";
      default:
        return quote(rest.front());
    }
  }

  [[noreturn]] void expected(std::string_view name) const {
    fail_at(position_, "expected " + std::string(name) + ", found " + describe_next());
  }

  [[noreturn]] void refuse(std::string_view name, const std::string& wanted,
                           std::string_view word) const {
    fail("expected " + std::string(name) + " (" + wanted + "), found " + quote(word));
  }

  [[noreturn]] void fail_at(std::size_t offset, std::string_view message) const {
    std::size_t line = 1;
    std::size_t column = 1;
    for (const char byte : text_.substr(0, offset)) {
      line += byte == '\n' ? 1 : 0;
      column = byte == '\n' ? 1 : column + 1;
    }
    throw InvalidInput("line " + std::to_string(line) + ", column " + std::to_string(column) +
                       ": " + std::string(message));
  }

  std::string_view text_;
  BoundsLog* bounds_;
  std::size_t position_ = 0;
  // The offset at which the most recently read number, word or line starts.
  std::size_t start_ = 0;
};

}  // namespace arbitro
