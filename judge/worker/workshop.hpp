#pragma once

#include <vector>

#include "languages/compiler.hpp"

namespace arbitro {

/// What this host has for opening packages and running programs.
struct Workshop {
  Compiler& compiler;
  Path bundle;                ///< For open_problem().
  std::vector<Path> library;  ///< For a Jury.
};

/// The ids of the languages whose toolchains are installed, in the table's order.
std::vector<std::string> installed_languages(Compiler& compiler);

}  // namespace arbitro
