#pragma once

#include <vector>

#include "languages/compiler.hpp"

namespace arbitro::worker {

/// What this host has for opening packages and running programs.
struct Workshop {
  languages::Compiler& compiler;
  Path bundle;                ///< For open_problem().
  std::vector<Path> library;  ///< For a JuryPrograms.
};

/// The ids of the languages whose toolchains are installed, in the table's order.
std::vector<std::string> installed_languages(languages::Compiler& compiler);

}  // namespace arbitro::worker
