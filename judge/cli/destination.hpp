#pragma once

#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::cli {

/// Checks an output file that the user named, and returns its absolute path with links resolved.
/// Throws UsageError if the file cannot be written, or is one of the command's `other_files`. Call
/// this before the work starts, so that a bad name fails early.
Path destination_of(const std::string& name, const std::vector<std::string>& other_files);

}  // namespace arbitro::cli
