// The rules for the names of contests and problems, in a contest file and in the browser alike.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::contest {

constexpr std::size_t longest_label = 16;

/// Accepts up to 64 of a-z, 0-9, '_' and, except first, '-'.
std::optional<std::string> parse_slug(const std::string& text);

/// Derives a slug from the package's name. Returns "" if the name has no usable characters.
std::string slug_from(const Path& package);

/// Accepts up to 20 tags of up to 40 bytes each, separated by commas.
std::optional<std::vector<std::string>> parse_tags(const std::string& text);

}  // namespace arbitro::contest
