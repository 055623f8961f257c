#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace arbitro::cli {

/// Parses the command line, runs its command, reports any error, and returns the exit status. For a
/// command that is not among `commands`, this process is replaced by the executable that has it.
int run_program(const std::vector<std::string>& arguments, const CommandSet& commands);

}  // namespace arbitro::cli
