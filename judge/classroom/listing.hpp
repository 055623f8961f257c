#pragma once

#include <optional>

#include "base/archive/unpacker.hpp"
#include "classroom/layouts.hpp"

namespace arbitro::classroom {

struct ClassFile {
  /// The path within the class's folder or zip, as reports show it. An empty or unreadable folder
  /// is listed too, with a trailing slash.
  std::string display_path;
  Path path;
  /// Why the file cannot be graded, if listing it has already shown that. Empty otherwise.
  std::string defect;
  bool is_incidental = false;      ///< It cannot be an attempt, as an empty folder cannot.
  std::optional<Ownership> owner;  ///< The caller fills this in.
};

/// Lists the files in a folder or an archive, skipping junk and the paths in `left_out`. A nested
/// archive is treated as a folder; if it is unreadable, it is listed with a `defect` and listing
/// goes on. Names that are not UTF-8 are read in the unpacker's encoding, and all are composed.
/// Throws UsageError if `from` itself is empty or unreadable.
std::vector<ClassFile> list_class(const Path& from, const std::vector<Path>& left_out,
                                  Unpacker& unpacker);

}  // namespace arbitro::classroom
