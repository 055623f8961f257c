#include "cli/commands/commands.hpp"
#include "cli/grading_environment.hpp"
#include "cli/problem_options.hpp"
#include "cli/statement_check.hpp"
#include "report/text/problem.hpp"

namespace arbitro::cli {

namespace {

class ShowCommand final : public Command {
 public:
  std::string example() const override { return "arbitro show castle"; }

  void declare(OptionList& options) override { problem_.declare(options); }

  ExitStatus run(const Context& context) const override {
    Problem problem = problem_.open(context);
    // No other type needs the sandbox to be shown.
    if (problem.type == TaskType::unit_tests)
      problem = GradingEnvironment(context).with_listed_cases(std::move(problem));
    std::optional<GradingEnvironment> environment;
    const std::vector<Diagnostic> of_statements = statement_warnings(context, problem, environment);
    if (problem.statements.empty()) {
      // The JSON already says so, by its empty list of statements.
      context.console.warn(of_statements);
    } else {
      std::ranges::copy(of_statements, std::back_inserter(problem.setter_warnings));
    }
    context.console.warn(problem.setter_warnings);
    context.console.present(problem);
    return ExitStatus::success;
  }

 private:
  ProblemOptions problem_;
};

}  // namespace

std::unique_ptr<Command> show_command() { return std::make_unique<ShowCommand>(); }

}  // namespace arbitro::cli
