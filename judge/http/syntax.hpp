// Checks which characters are allowed in HTTP headers. The server and the client both use these.
#pragma once

#include <algorithm>
#include <string_view>

#include "base/text/text.hpp"

namespace arbitro::http {

constexpr bool is_control(char byte) { return (byte >= 0 && byte < ' ') || byte == '\x7f'; }

inline bool has_control(std::string_view text) { return std::ranges::any_of(text, is_control); }

/// Returns true if `text` is an HTTP token, that is, a valid method or header name.
inline bool is_token(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char byte) {
    return is_word_byte(byte) || contains("!#$%&'*+-.^`|~", std::string_view(&byte, 1));
  });
}

}  // namespace arbitro::http
