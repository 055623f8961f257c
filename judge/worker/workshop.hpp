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

/// Thrown when this host cannot grade a revision, though another host may. It lacks a language that
/// the revision names or that its judging programs need, or it runs too old a release.
struct UnfitHost : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Returns the ids of the languages whose toolchains are installed, in the language table's order.
std::vector<std::string> installed_languages(languages::Compiler& compiler);

}  // namespace arbitro::worker
