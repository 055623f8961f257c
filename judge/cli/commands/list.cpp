#include "cli/commands/commands.hpp"
#include "cli/locations.hpp"
#include "formats/package.hpp"
#include "report/text/problem.hpp"

namespace arbitro::cli {

namespace {

class ListCommand final : public Command {
 public:
  std::string example() const override { return "arbitro list"; }

  ExitStatus run(const Context& context) const override {
    std::vector<Problem> problems;
    for (const std::string& slug : formats::bundled_problems(bundle_folder())) {
      problems.push_back(formats::open_problem(bundle_folder() / "problems" / slug, bundle_folder(),
                                               context.unpacker));
    }
    context.console.present(problems);
    return ExitStatus::success;
  }
};

}  // namespace

std::unique_ptr<Command> list_command() { return std::make_unique<ListCommand>(); }

}  // namespace arbitro::cli
