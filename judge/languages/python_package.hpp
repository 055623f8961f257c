// Runs a Python program whose entry point is inside a package. Such a program fails if it is run as
// a script, because its imports start from a folder above it, as under `python3 -m` or in an IDE.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::languages {

/// Returns the folder from which the imports in `text` start, if that is above the folder of
/// `entry`. `entry` and the program's `files` are relative paths, and the result may be empty.
std::optional<Path> import_root(const Path& entry, std::string_view text,
                                const std::vector<Path>& files);

/// Returns a script that runs `entry` as a module of the packages in `root`.
std::string module_launcher(const Path& entry, const Path& root);

}  // namespace arbitro::languages
