// A new problem, as a copy of an example.
#pragma once

#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::formats {

/// Copies the example into `folder`, which must be empty or absent, with `title` in the manifest
/// and above the statement. Returns the files' relative paths. A failure leaves nothing behind.
std::vector<std::string> copy_example(const Path& example, const Path& folder,
                                      const std::string& title);

}  // namespace arbitro::formats
