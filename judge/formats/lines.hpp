#pragma once

#include <algorithm>
#include <string_view>

#include "base/text/text.hpp"

namespace arbitro::formats {

/// Calls `take(line, number)` for each non-blank line. Lines are trimmed, and numbered from 1.
template <typename Take>
void for_each_line(std::string_view text, Take take) {
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (const std::string_view content = trim(line); !content.empty()) take(content, number);
  }
}

}  // namespace arbitro::formats
