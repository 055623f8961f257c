// Parses YAML into a simple tree whose nodes keep their line numbers, for use in error messages.
// Callers need not include yaml-cpp.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::inline base {

struct YamlNode {
  enum class Kind { null, scalar, list, map };

  Kind kind = Kind::null;
  int line = 1;  ///< For a map's value, the line of its key.
  /// The node's key in the enclosing map. An item of a list has the key of that list.
  std::string key;
  std::string text;
  std::vector<YamlNode> children;
  /// A quoted scalar is a string even if it looks like a number.
  bool quoted = false;

  /// Returns the value for the key `name`, or null if there is none or this node is not a map.
  const YamlNode* find(std::string_view name) const;
};

/// Options for reading another judge's YAML files in the way that judge does.
struct YamlDialect {
  bool last_duplicate_wins = false;
  /// Each "{{name}}" in the file is replaced by its value here before the file is parsed.
  std::map<std::string, std::string> constants;
};

/// Reads one YAML document in UTF-8, UTF-16 or Windows-1252. Throws PackageError for a syntax
/// error, a duplicate key, or a document over the limits of 4 MiB, 32 levels and 200,000 values.
YamlNode read_yaml(const Path& file, const YamlDialect& dialect = {});

}  // namespace arbitro::inline base
