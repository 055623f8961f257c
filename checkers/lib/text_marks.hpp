// Recognises the byte order marks that editors put at the start of a file. This header is not part
// of the public interface.
#pragma once

#include <string_view>

namespace arbitro::detail {

inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

inline bool begins_with(std::string_view text, std::string_view prefix) {
  const std::string_view start = text.substr(0, prefix.size());
  return start == prefix;
}

inline bool is_utf16(std::string_view text) {
  return begins_with(text, "\xff\xfe") || begins_with(text, "\xfe\xff");
}

}  // namespace arbitro::detail
