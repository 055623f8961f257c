// Quotes and escapes untrusted text, so that the text is safe to show in a message.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace arbitro {
namespace detail {

inline std::string escape(char byte, char delimiter) {
  if (byte == '\n') return "\\n";
  if (byte == '\r') return "\\r";
  if (byte == '\t') return "\\t";
  if (byte == '\\' || byte == delimiter) return {'\\', byte};
  if (byte >= ' ' && byte <= '~') return {byte};
  constexpr std::string_view digits = "0123456789abcdef";
  const auto code = static_cast<unsigned char>(byte);
  return {'\\', 'x', digits[code / 16], digits[code % 16]};
}

}  // namespace detail

// Returns the first 40 bytes of `text` in double quotes, followed by "..." if `text` is longer.
// Bytes are escaped as needed, so the result is always printable ASCII.
inline std::string quote(std::string_view text) {
  constexpr std::size_t shown = 40;
  std::string result = "\"";
  for (const char byte : text.substr(0, shown)) result += detail::escape(byte, '"');
  result += text.size() > shown ? "\"..." : "\"";
  return result;
}

// Returns `byte` in single quotes, escaped if needed so that the result is printable ASCII.
inline std::string quote(char byte) { return '\'' + detail::escape(byte, '\'') + '\''; }

}  // namespace arbitro
