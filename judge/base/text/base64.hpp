#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arbitro::inline base {

std::string base64_of(std::string_view bytes);

/// Decodes base64, or returns nullopt if it is invalid. Padding is required, and line breaks and
/// spaces are ignored.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace arbitro::inline base
