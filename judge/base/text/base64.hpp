#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arbitro::inline base {

std::string base64_of(std::string_view bytes);

/// It must have its padding, and may have line breaks.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace arbitro::inline base
