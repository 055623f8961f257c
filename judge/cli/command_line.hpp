// Parses the command line. The CLI11 library is used only by command_line.cpp.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace arbitro::cli {

struct ParsedCommandLine {
  GlobalOptions global;
  /// The chosen command, holding its parsed options. Null if the user asked only for the help or
  /// the version, or if there is an `other_program`.
  std::unique_ptr<Command> command;
  /// The executable that has the command, unless this one does. The options are then not parsed.
  std::string other_program;
};

/// Prints the help or the version if that is asked for. Throws UsageError for a bad command line.
ParsedCommandLine parse_command_line(const std::vector<std::string>& arguments,
                                     const CommandSet& commands);

}  // namespace arbitro::cli
