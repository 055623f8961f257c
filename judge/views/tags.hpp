#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace arbitro::views {

/// Replaces each part of `text` that starts with `open` and ends with `close`. `replacement` is
/// given what lies between the two. What it returns is not searched for more tags.
std::string replace_tags(std::string_view text, std::string_view open, std::string_view close,
                         const std::function<std::string(const std::string&)>& replacement);

}  // namespace arbitro::views
