#include "authoring/calibrate.hpp"
#include "cli/commands.hpp"
#include "cli/judge.hpp"
#include "report/test_strength.hpp"

namespace arbitro::cli {

ExitStatus calibrate_command(Context& context) {
  const Problem problem = context.open_selection();
  if (problem.type == TaskType::output_only)
    throw UsageError(problem.name + " takes outputs, not programs, so it has no time limit");
  Console& console = context.console;
  Judge judge(context);
  grading::JuryPrograms jury = judge.jury_for(problem);
  const Calibration calibration =
      authoring::calibrate(jury, judge.tests_of(jury), console.progress());
  console.warn(calibration.warnings);
  console.present_or_summarize(calibration);
  return calibration.proposed ? ExitStatus::success : ExitStatus::answer_is_no;
}

}  // namespace arbitro::cli
