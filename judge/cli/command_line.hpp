// CLI11 stays behind this header.
#pragma once

#include <span>

#include "cli/options.hpp"

namespace arbitro::cli {

/// Throws UsageError. After printing the help or the version, returns options with no command.
Options parse_command_line(std::span<const char* const> arguments);

}  // namespace arbitro::cli
