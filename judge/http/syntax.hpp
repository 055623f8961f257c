// The syntax of HTTP headers' names and values. The server and the client both use this.
#pragma once

#include <algorithm>
#include <charconv>
#include <string_view>

#include "base/text/text.hpp"
#include "base/units.hpp"

namespace arbitro::http {

constexpr bool is_control(char byte) { return (byte >= 0 && byte < ' ') || byte == '\x7f'; }

inline bool has_control(std::string_view text) { return std::ranges::any_of(text, is_control); }

/// Returns true if `text` is an HTTP token, that is, a valid method or header name.
inline bool is_token(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char byte) {
    return is_word_byte(byte) || contains("!#$%&'*+-.^`|~", std::string_view(&byte, 1));
  });
}

/// Reads a number of bytes that is written with digits only. A number too large for Bytes gives the
/// largest value.
inline std::optional<Bytes> parse_count(std::string_view text) {
  if (text.empty() || !std::ranges::all_of(text, is_digit)) return std::nullopt;
  Bytes count = INT64_MAX;  // from_chars() leaves this unchanged on overflow.
  std::from_chars(text.data(), text.data() + text.size(), count);
  return count;
}

}  // namespace arbitro::http
