// The commands. command_line.cpp gives each its options and its help.
#pragma once

#include "cli/options.hpp"

namespace arbitro::cli {

ExitStatus list_command(Context& context);
ExitStatus show_command(Context& context);
ExitStatus grade_command(Context& context);
ExitStatus run_command(Context& context);
ExitStatus check_command(Context& context);
ExitStatus validate_command(Context& context);
ExitStatus generate_command(Context& context);
ExitStatus verify_command(Context& context);
ExitStatus gradebook_command(Context& context);
ExitStatus draw_command(Context& context);
ExitStatus new_command(Context& context);
ExitStatus stress_command(Context& context);
ExitStatus calibrate_command(Context& context);
ExitStatus serve_command(Context& context);
ExitStatus worker_command(Context& context);
ExitStatus user_command(Context& context);
ExitStatus backup_command(Context& context);
ExitStatus migrate_command(Context& context);
ExitStatus submit_command(Context& context);
ExitStatus doctor_command(Context& context);
ExitStatus cache_command(Context& context);

}  // namespace arbitro::cli
