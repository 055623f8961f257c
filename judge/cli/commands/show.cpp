#include "cli/commands/commands.hpp"
#include "cli/grading_environment.hpp"
#include "cli/problem_options.hpp"
#include "report/text/problem.hpp"
#include "typesetting/rendering.hpp"

namespace arbitro::cli {

namespace {

/// Returns what a site would say of the problem's statements. Only LaTeX needs the sandbox.
std::vector<Diagnostic> statement_warnings(const Context& context, const Problem& problem) {
  std::vector<Diagnostic> warnings;
  std::optional<GradingEnvironment> environment;
  for (const auto& file : typesetting::choose_statements(problem, warnings)) {
    if (file.format != typesetting::Format::latex) continue;
    try {
      if (!environment) environment.emplace(context);
      std::ranges::copy(
          typesetting::render_statement(problem, file, environment->engine()).warnings,
          std::back_inserter(warnings));
    } catch (const typesetting::UnreadableStatement& error) {
      std::ranges::copy(error.diagnostics(), std::back_inserter(warnings));
    } catch (const HostFault& fault) {
      warnings.push_back({file.path, 0, std::string("this was not checked: ") + fault.what()});
    }
  }
  return warnings;
}

class ShowCommand final : public Command {
 public:
  std::string example() const override { return "arbitro show castle"; }

  void declare(OptionList& options) override { problem_.declare(options); }

  ExitStatus run(const Context& context) const override {
    Problem problem = problem_.open(context);
    // No other type needs the sandbox to be shown.
    if (problem.type == TaskType::unit_tests)
      problem = GradingEnvironment(context).with_listed_cases(std::move(problem));
    const std::vector<Diagnostic> of_statements = statement_warnings(context, problem);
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
