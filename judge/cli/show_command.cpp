#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "report/text/problem.hpp"

namespace arbitro::cli {

ExitStatus show_command(Context& context) {
  const Problem problem = context.open_selection();
  context.console.warn(problem.setter_warnings);
  context.console.present(problem);
  return ExitStatus::success;
}

}  // namespace arbitro::cli
