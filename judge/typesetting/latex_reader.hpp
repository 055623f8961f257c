#pragma once

#include <map>
#include <string>
#include <string_view>

namespace arbitro::typesetting {

/// Returns the contents of the Lua files in latex/, by name. The build embeds them.
std::map<std::string, std::string_view> latex_reader_files();

}  // namespace arbitro::typesetting
