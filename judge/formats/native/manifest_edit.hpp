#pragma once

#include <optional>
#include <string>

#include "base/config/yaml.hpp"

namespace arbitro::formats {

/// Returns the manifest's text with `file: NAME` added as the last test of a subtask, and every
/// other byte unchanged. `root` is the parsed form of `text`. Returns nullopt if the YAML is
/// written in a style that this function cannot edit. The edit is textual, so the caller must parse
/// the result to confirm that it is correct.
std::optional<std::string> with_stored_test(std::string text, const YamlNode& root,
                                            std::size_t subtask, const std::string& name);

}  // namespace arbitro::formats
