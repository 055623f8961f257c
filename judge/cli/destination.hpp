#pragma once

#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::cli {

/// Where to write the file that a user named, with links followed. Call it before the work starts:
/// it throws UsageError if the file cannot be written, or is one of the command's `other_files`.
Path destination_of(const std::string& name, const std::vector<std::string>& other_files);

}  // namespace arbitro::cli
