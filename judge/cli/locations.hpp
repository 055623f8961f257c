// Where Arbitro finds its own files, and keeps the user's.
#pragma once

#include <vector>

#include "base/os/files.hpp"

namespace arbitro::cli {

Path sandbox_helper();
Path sandbox_probe();
Path site_program();

/// The bundled problems, the header libraries and the language table.
Path bundle_folder();
std::vector<Path> library_folders();

/// The bundled table, then the user's if there is one.
std::vector<Path> language_files();

Path katex_folder();

/// Where the practice site keeps its database.
Path practice_folder();

Path cache_folder();
Bytes cache_bound();

}  // namespace arbitro::cli
