// The commands that run a site or talk to one. Each is defined in the file named after it.
#pragma once

#include "cli/command.hpp"

namespace arbitro::cli {

std::unique_ptr<Command> backup_command();
std::unique_ptr<Command> contest_command();
std::unique_ptr<Command> migrate_command();
std::unique_ptr<Command> serve_command();
std::unique_ptr<Command> submit_command();
std::unique_ptr<Command> user_command();
std::unique_ptr<Command> worker_command();

}  // namespace arbitro::cli
