// Creates a new problem by copying an example.
#pragma once

#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::formats {

/// Copies the example into `folder`, which must be empty or absent, and sets `title` in the
/// manifest and as the statement's heading. Returns the relative paths of the files. On failure,
/// everything that was created is deleted.
std::vector<std::string> copy_example(const Path& example, const Path& folder,
                                      const std::string& title);

}  // namespace arbitro::formats
