// An interactor's connection to the solution.
#pragma once

#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>
#include <type_traits>

#include "lenient_reader.hpp"
#include "number_syntax.hpp"
#include "quoted_text.hpp"

namespace arbitro {

// Reads what the solution prints by the rules of LenientReader, but waits for no more text than a
// call needs. A read that fails throws ReadError with Source::output.
class Conversation {
 public:
  // The limit keeps an endless word or line from exhausting the interactor's memory.
  static constexpr std::size_t max_length = std::size_t{64} << 20;

  Conversation(std::FILE* from_solution, std::FILE* to_solution)
      : from_(from_solution), to_(to_solution) {}

  // A copy would share the streams, so it could not look ahead as a copy of a reader does.
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;

  // Sends `text` and a newline at once. A solution that has stopped reading is not an error here;
  // the next read reports it.
  void write_line(std::string_view text) {
    if (!text.empty()) std::fwrite(text.data(), 1, text.size(), to_);
    std::fputc('\n', to_);
    std::fflush(to_);
  }

  std::string read_word(std::string_view name) { return take(name, is_whitespace); }

  // Reads from the next word to the end of its line, without trailing whitespace.
  std::string read_line(std::string_view name) {
    std::string line = take(name, [](int byte) { return byte == '\n'; });
    while (is_whitespace(line.back())) line.pop_back();
    return line;
  }

  template <class Low, class High, class Integer = std::common_type_t<Low, High>>
  Integer read_integer(std::string_view name, Low low, High high) {
    const std::string word = read_word(name);
    if (const auto value = detail::parse_integer<Integer>(word, low, high)) return *value;
    refuse(name, detail::describe_integers<Integer>(low, high), word);
  }

  double read_decimal(std::string_view name, double low = -detail::largest_decimal,
                      double high = detail::largest_decimal) {
    const std::string word = read_word(name);
    if (const auto value = detail::parse_decimal(word, low, high)) return *value;
    refuse(name, detail::describe_decimals(low, high), word);
  }

  // Waits until the solution ends its output, and fails if it prints anything but whitespace.
  void read_end() {
    if (skip_whitespace()) fail("expected the end of the output, found " + quote(read_word("")));
  }

  static Source source() { return Source::output; }

  // Throws ReadError with `message`, prefixed with the number of the line that was read last.
  [[noreturn]] void fail(std::string_view message) const {
    throw ReadError(Source::output, "line " + std::to_string(line_) + ": " + std::string(message));
  }

 private:
  static bool is_whitespace(int byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
  }

  // Returns whether a word follows.
  bool skip_whitespace() {
    int byte = std::getc(from_);
    for (; is_whitespace(byte); byte = std::getc(from_)) line_ += byte == '\n' ? 1 : 0;
    return std::ungetc(byte, from_) != EOF;
  }

  template <class Ends>
  std::string take(std::string_view name, Ends ends) {
    if (!skip_whitespace()) fail("expected " + std::string(name) + ", found the end of the output");
    std::string text;
    int byte = std::getc(from_);
    for (; byte != EOF && !ends(byte); byte = std::getc(from_)) {
      if (text.size() == max_length) fail(std::string(name) + " is longer than 64 MiB");
      text += static_cast<char>(byte);
    }
    std::ungetc(byte, from_);
    return text;
  }

  [[noreturn]] void refuse(std::string_view name, const std::string& wanted,
                           std::string_view word) const {
    fail("expected " + std::string(name) + " (" + wanted + "), found " + quote(word));
  }

  std::FILE* from_;
  std::FILE* to_;
  std::size_t line_ = 1;
};

}  // namespace arbitro
