#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/locations.hpp"
#include "formats/package.hpp"
#include "report/text/problem.hpp"

namespace arbitro::cli {

ExitStatus list_command(Context& context) {
  std::vector<Problem> problems;
  for (const std::string& slug : formats::bundled_problems(bundle_folder())) {
    problems.push_back(context.open(bundle_folder() / "problems" / slug));
  }
  context.console.present(problems);
  return ExitStatus::success;
}

}  // namespace arbitro::cli
