// Expands a generator command that has a `for` key into plain commands.
#pragma once

#include "base/config/yaml_reader.hpp"

namespace arbitro::formats {

/// Returns a copy of `command` for each combination of the values in `lists`, with each "{name}"
/// replaced by its value. The last name changes fastest. If `lists` is null, the command is
/// returned unchanged. After recording an error, such as more than `max_commands` combinations,
/// returns no commands.
std::vector<std::vector<std::string>> expand_value_lists(const std::vector<std::string>& command,
                                                         const YamlNode* lists,
                                                         std::size_t max_commands,
                                                         YamlReader& reader);

}  // namespace arbitro::formats
