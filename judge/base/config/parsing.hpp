// Parses YAML and JSON that are already in memory as UTF-8. `file` is used only in messages.
#pragma once

#include "base/config/yaml.hpp"

namespace arbitro::inline base {

constexpr std::size_t max_tree_depth = 32;
constexpr std::size_t max_tree_values = 200'000;

/// Throws as read_yaml() does.
YamlNode parse_yaml(const Path& file, const std::string& text, bool last_duplicate_wins = false);

/// Gives the tree that the same data would give as YAML, within the same limits. The YAML parser
/// cannot be used instead, because it refuses JSON's tabs and its escapes for emoji.
YamlNode parse_json(const Path& file, const std::string& text);

}  // namespace arbitro::inline base
