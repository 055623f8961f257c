// These functions read lines, words and numbers as plainly as possible. They share no code with the
// real readers.
#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "target.hpp"

namespace fuzz {

using Texts = std::vector<std::string>;

inline std::string_view without_mark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

inline bool is_utf16(std::string_view text) {
  return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
}

/// Returns every line, without the `blanks` at its end.
inline Texts lines_of(std::string_view text, std::string_view blanks) {
  Texts lines;
  while (!text.empty()) {
    const std::string_view line = take_until(text, '\n');
    lines.emplace_back(line.substr(0, line.find_last_not_of(blanks) + 1));
  }
  return lines;
}

/// Returns the lines that a checker sees.
inline Texts filled_lines_of(std::string_view text) {
  if (is_utf16(text)) return {};
  Texts lines = lines_of(without_mark(text), " \t\r");
  std::erase(lines, "");
  return lines;
}

inline Texts words_in(const Texts& lines) {
  Texts words;
  for (std::string line : lines) {
    std::ranges::replace(line, '\t', ' ');
    for (std::string_view rest = line; !rest.empty();) words.emplace_back(take_until(rest, ' '));
  }
  std::erase(words, "");
  return words;
}

/// Accepts an integer only if it is spelt exactly as it would be printed.
inline std::optional<long long> integer_in(const std::string& word) {
  const long long value = std::strtoll(word.c_str(), nullptr, 10);
  return std::to_string(value) == word ? std::optional(value) : std::nullopt;
}

/// Returns whether the word is spelt as a decimal number, however large.
inline bool is_decimal(std::string_view word) {
  if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
  double value = 0;
  const char* end = std::from_chars(word.data(), word.data() + word.size(), value).ptr;
  return !word.empty() && end == word.data() + word.size() && std::isfinite(value);
}

inline bool is_printable(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

}  // namespace fuzz
