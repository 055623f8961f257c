#pragma once

#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::test {

struct ZipEntry {
  std::string name;  ///< Written as it is, however wrong.
  std::string text;  ///< Or the target of a link.
  bool is_link = false;
};

/// Writes a zip through Python's zipfile. Nothing is compressed, so a test can damage its text.
void write_zip(const Path& zip, const std::vector<ZipEntry>& entries);

}  // namespace arbitro::test
