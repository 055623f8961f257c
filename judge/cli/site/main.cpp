// The executable `arbitro-site`, which `arbitro` starts. It is separate so that grading neither
// waits for the site to compile nor loads its libraries.
#include "cli/program.hpp"
#include "cli/site/commands.hpp"

int main(int count, char** arguments) {
  using namespace arbitro::cli;
  const CommandSet commands{{"backup", backup_command},   {"contest", contest_command},
                            {"migrate", migrate_command}, {"serve", serve_command},
                            {"submit", submit_command},   {"user", user_command},
                            {"worker", worker_command}};
  return run_program({arguments, arguments + count}, commands);
}
