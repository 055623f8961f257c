#include "cli/commands.hpp"
#include "cli/judge.hpp"
#include "grading/own_input.hpp"
#include "report/text/problem.hpp"

namespace arbitro::cli {

ExitStatus validate_command(Context& context) {
  const Problem problem = context.open_selection();
  if (problem.validators.empty()) {
    throw UsageError(problem.name + (is_foreign(problem)
                                         ? " has no validator that Arbitro can run"
                                         : " has no validator; name one in its manifest"));
  }
  Judge judge(context);
  grading::JuryPrograms jury = judge.jury_for(problem);
  for (const Program& validator : problem.validators) {
    if (const auto obstacle = jury.obstacle_to(validator))
      throw HostFault("the validator " + validator.name() + " cannot run: " + *obstacle);
  }
  if (is_foreign(problem)) context.console.warn(problem.setter_warnings);
  const engine::File input = judge.read_input(context.options.input);
  context.console.progress().begin("validating", 1);
  Validation validation = grading::validate_input(jury, input);
  for (const Validation::Fit& fit : validation.subtasks) {
    if (context.options.subtasks.empty() || fit.satisfied || !validation.valid) continue;
    validation.valid = false;
    validation.message = "for subtask " + fit.subtask + ": " + fit.message;
  }
  context.console.present(validation);
  return validation.valid ? ExitStatus::success : ExitStatus::answer_is_no;
}

}  // namespace arbitro::cli
