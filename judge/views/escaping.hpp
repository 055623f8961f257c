#pragma once

#include <string>
#include <string_view>

namespace arbitro::views {

/// Converts arbitrary bytes to text that is safe between tags and in a quoted attribute. Invalid
/// bytes and control characters are spelt out, as by printable_prose().
std::string escape_html(std::string_view bytes);

}  // namespace arbitro::views
