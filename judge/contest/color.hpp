// The colour of a problem's balloons.
#pragma once

#include <optional>
#include <string>

namespace arbitro::contest {

/// Accepts one of CSS's named colours, or "#rrggbb". Returns it in lower case.
std::optional<std::string> parse_color(const std::string& text);

}  // namespace arbitro::contest
