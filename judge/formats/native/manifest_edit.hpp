#pragma once

#include <optional>
#include <string>

#include "base/config/yaml.hpp"

namespace arbitro::formats {

/// The text of a manifest with `file: NAME` added as the last test of a subtask, and every other
/// byte as it was. `root` is the same text, parsed. Nothing if it is written in a way that this
/// cannot follow; but only reading the result proves it right.
std::optional<std::string> with_stored_test(std::string text, const YamlNode& root,
                                            std::size_t subtask, const std::string& name);

}  // namespace arbitro::formats
