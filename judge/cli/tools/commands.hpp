// The commands of `arbitro-tools`. Each is defined in the file named after it.
#pragma once

#include "cli/command.hpp"

namespace arbitro::cli {

std::unique_ptr<Command> batch_command();
std::unique_ptr<Command> booklet_command();
std::unique_ptr<Command> export_command();
std::unique_ptr<Command> gradebook_command();
std::unique_ptr<Command> similar_command();
std::unique_ptr<Command> strengthen_command();

}  // namespace arbitro::cli
