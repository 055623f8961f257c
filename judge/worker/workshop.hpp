#pragma once

#include <vector>

#include "languages/compiler.hpp"

namespace arbitro::worker {

/// The tools and paths that this host uses to open packages and run programs.
struct Workshop {
  languages::Compiler& compiler;
  /// The location of the bundled problems, passed to open_problem().
  Path bundle;
  std::vector<Path> library;  ///< Folders of headers that every problem may include.
};

/// Returns the ids of the languages whose toolchains are installed, in the language table's order.
std::vector<std::string> installed_languages(languages::Compiler& compiler);

}  // namespace arbitro::worker
