// The executable `arbitro`. It hands site commands, such as `serve`, over to `arbitro-site`.
#include "cli/commands/commands.hpp"
#include "cli/program.hpp"

int main(int count, char** arguments) {
  using namespace arbitro::cli;
  const CommandSet commands{{"batch", batch_command},
                            {"cache", cache_command},
                            {"calibrate", calibrate_command},
                            {"check", check_command},
                            {"doctor", doctor_command},
                            {"draw", draw_command},
                            {"generate", generate_command},
                            {"grade", grade_command},
                            {"gradebook", gradebook_command},
                            {"list", list_command},
                            {"new", new_command},
                            {"run", run_command},
                            {"show", show_command},
                            {"stress", stress_command},
                            {"validate", validate_command},
                            {"verify", verify_command},
                            {"similar", similar_command},
                            {"booklet", booklet_command},
                            {"export", export_command},
                            {"strengthen", strengthen_command}};
  return run_program({arguments, arguments + count}, commands);
}
