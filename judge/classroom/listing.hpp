#pragma once

#include <optional>

#include "base/archive/unpacker.hpp"
#include "classroom/layouts.hpp"

namespace arbitro::classroom {

struct ClassFile {
  std::string shown;  ///< Ends with a slash for a folder that is empty or cannot be read.
  Path path;
  std::string defect;              ///< Why it cannot be graded, if that is plain already.
  std::optional<Ownership> owner;  ///< For the caller to fill in.
};

/// All but clutter and `left_out` in a folder or a zip. A zip within counts as a folder, and one
/// that cannot be read costs only itself. Throws UsageError if the whole is empty or unreadable.
std::vector<ClassFile> list_class(const Path& from, const std::vector<Path>& left_out,
                                  Unpacker& unpacker);

}  // namespace arbitro::classroom
