#pragma once

#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::test {

struct ZipEntry {
  std::string name;  ///< The name is written as it is, even if it is invalid.
  std::string text;  ///< The contents of a file, or the target of a link.
  bool is_link = false;
};

/// Writes a zip through Python's zipfile. Nothing is compressed, so a test can damage its text.
void write_zip(const Path& zip, const std::vector<ZipEntry>& entries);

/// Writes a tar, a compressed tar, a 7z or a rar, as the extension of `file` says. A rar holds its
/// files uncompressed, and no links.
void write_archive(const Path& file, const std::vector<ZipEntry>& entries);

}  // namespace arbitro::test
