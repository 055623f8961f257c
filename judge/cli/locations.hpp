// The paths of Arbitro's installed files, and of the user's cache, configuration and data.
#pragma once

#include <vector>

#include "base/os/files.hpp"

namespace arbitro::cli {

Path sandbox_helper();
Path sandbox_probe();
Path program_named(const std::string& name);

/// Returns the folder that holds the bundled problems, header libraries and language table.
Path bundle_folder();
std::vector<Path> library_folders();

/// Returns the paths of the language tables: the bundled one, then the user's if there is one.
std::vector<Path> language_files();

Path katex_folder();
Path codemirror_folder();

/// Returns the folder in which the practice site keeps its database.
Path practice_folder();

Path cache_folder();
Bytes cache_bound();

}  // namespace arbitro::cli
