// The executable `arbitro-tools`, which `arbitro` starts. It is separate so that a first verdict
// does not wait for these commands to compile.
#include "cli/program.hpp"
#include "cli/tools/commands.hpp"

int main(int count, char** arguments) {
  using namespace arbitro::cli;
  const CommandSet commands{{"batch", batch_command},     {"booklet", booklet_command},
                            {"export", export_command},   {"gradebook", gradebook_command},
                            {"similar", similar_command}, {"strengthen", strengthen_command}};
  return run_program({arguments, arguments + count}, commands);
}
