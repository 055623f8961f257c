#pragma once

#include "base/config/yaml_reader.hpp"

namespace arbitro::inline base {

/// Checks the `format` key in one of Arbitro's own YAML files. A missing key is recorded as an
/// error. A newer format throws at once, so that the rest of the file is not read.
inline void require_known_format(const YamlNode& root, YamlReader& reader) {
  const YamlNode* format = root.find("format");
  if (format == nullptr) {
    reader.add_error(root, "the key 'format' is missing", "start the file with 'format: 1'");
  } else if (reader.integer(format, 1, 1'000'000).value_or(1) != 1) {
    reader.add_error(*format, "format " + format->text + " is newer than this Arbitro",
                     "upgrade Arbitro; this one reads format 1");
    reader.throw_if_any();
  }
}

}  // namespace arbitro::inline base
