// Parses the command line. CLI11 stays behind this header.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace arbitro::cli {

struct ParsedCommandLine {
  GlobalOptions global;
  /// Holds the values of its options. It is null if only the help or the version was asked for.
  std::unique_ptr<Command> command;
  /// The command is not one of this executable's, so its options were not parsed.
  bool is_for_other_program = false;
};

/// Prints the help or the version if that is asked for. Throws UsageError for a bad command line.
ParsedCommandLine parse_command_line(const std::vector<std::string>& arguments,
                                     const CommandSet& commands);

}  // namespace arbitro::cli
