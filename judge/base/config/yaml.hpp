// YAML as a plain tree that remembers its lines. yaml-cpp stays behind this header.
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
  int line = 1;     ///< For a map's value, the line of its key.
  std::string key;  ///< Its key in the enclosing map; a list's items have the list's.
  std::string text;
  std::vector<YamlNode> children;
  bool quoted = false;  ///< So it is text even if it looks like a number.

  /// The map's value for `name`, or null.
  const YamlNode* find(std::string_view name) const;
};

/// How other judges read their files.
struct YamlDialect {
  bool last_duplicate_wins = false;
  std::map<std::string, std::string> constants;  ///< Put in for each "{{name}}" beforehand.
};

/// Reads one document, in any encoding that editors save. Throws PackageError for bad syntax, a
/// duplicate key, or a document past the limits of 4 MiB, 32 levels and 200,000 values.
YamlNode read_yaml(const Path& file, const YamlDialect& dialect = {});

}  // namespace arbitro::inline base
