#include <unistd.h>

#include "base/text/encoding.hpp"
#include "cli/commands.hpp"
#include "cli/destination.hpp"
#include "cli/judge.hpp"
#include "engine/import.hpp"
#include "grading/own_input.hpp"
#include "report/text/report.hpp"

namespace arbitro::cli {

ExitStatus run_command(Context& context) {
  const Problem problem = context.open_selection();
  const std::string& transcript = context.options.transcript;
  std::vector<std::string> taken = context.options.files;
  taken.insert(taken.end(), {context.options.problem, context.options.input});
  const bool to_file = !transcript.empty() && transcript != "-";
  const Path file = to_file ? destination_of(transcript, taken) : Path();
  Judge judge(context);
  grading::JuryPrograms jury = judge.jury_for(problem);
  const engine::File input =
      engine::import_test_data(judge.engine().store(), judge.read_input(context.options.input));
  Console& console = context.console;
  const Duration time_limit =
      problem.limits.derivation ? judge.tests_of(jury).time_limit : problem.limits.time;
  console.progress().begin("running", 1);
  const TrialRun trial =
      grading::try_submission(jury, context.submission(), input, time_limit, !transcript.empty());
  if (to_file) replace_file(file, trial.transcript);
  if (context.options.json) {
    console.print(report::to_json(trial));
    return status_of(trial.verdict);
  }
  // A file or a pipe gets the very bytes; a terminal is not left to the program's mercy.
  std::string output = transcript == "-" ? trial.transcript : trial.output;
  if (isatty(STDOUT_FILENO) != 0 && !output.empty()) {
    output = printable(output) + (output.ends_with('\n') ? "" : "\n");
  }
  console.print(output);
  if (context.options.verbosity != Verbosity::quiet || trial.verdict != Verdict::AC) {
    console.print_aside(report::to_text(trial, console.error_palette()));
  }
  return status_of(trial.verdict);
}

}  // namespace arbitro::cli
