// The executable `arbitro`. It hands other commands over to `arbitro-tools` or `arbitro-site`.
#include "cli/commands/commands.hpp"
#include "cli/program.hpp"

int main(int count, char** arguments) {
  using namespace arbitro::cli;
  const CommandSet commands{{"cache", cache_command},       {"calibrate", calibrate_command},
                            {"check", check_command},       {"doctor", doctor_command},
                            {"draw", draw_command},         {"generate", generate_command},
                            {"grade", grade_command},       {"list", list_command},
                            {"new", new_command},           {"run", run_command},
                            {"show", show_command},         {"stress", stress_command},
                            {"validate", validate_command}, {"verify", verify_command}};
  return run_program({arguments, arguments + count}, commands);
}
