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
  std::optional<Ownership> owner;  ///< The caller fills this in.
};

/// Lists the files in a folder or a zip, skipping junk and the paths in `left_out`. A nested zip
/// is treated as a folder; if it is unreadable, it is listed with a `defect` and listing goes on.
/// Throws UsageError if `from` itself is empty or unreadable.
std::vector<ClassFile> list_class(const Path& from, const std::vector<Path>& left_out,
                                  Unpacker& unpacker);

}  // namespace arbitro::classroom
