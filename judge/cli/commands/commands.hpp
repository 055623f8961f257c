// The commands that work on one problem. Each is defined in the file named after it.
#pragma once

#include "cli/command.hpp"

namespace arbitro::cli {

std::unique_ptr<Command> cache_command();
std::unique_ptr<Command> calibrate_command();
std::unique_ptr<Command> check_command();
std::unique_ptr<Command> doctor_command();
std::unique_ptr<Command> draw_command();
std::unique_ptr<Command> generate_command();
std::unique_ptr<Command> grade_command();
std::unique_ptr<Command> list_command();
std::unique_ptr<Command> new_command();
std::unique_ptr<Command> run_command();
std::unique_ptr<Command> show_command();
std::unique_ptr<Command> stress_command();
std::unique_ptr<Command> validate_command();
std::unique_ptr<Command> verify_command();

}  // namespace arbitro::cli
