#include <unistd.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "cli/commands.hpp"
#include "cli/destination.hpp"
#include "cli/judge.hpp"
#include "engine/import.hpp"
#include "grading/own_input.hpp"
#include "grading/picture.hpp"
#include "report/json/picture.hpp"

namespace arbitro::cli {
namespace {

engine::File valid_input(Judge& judge, grading::JuryPrograms& jury, const std::string& argument) {
  if (!is_stdin(argument)) return grading::read_valid_input(jury, argument);
  const engine::File copy = judge.read_input(argument);
  if (copy.size() == 0) throw UsageError("stdin is empty, so there is no input to draw");
  try {
    return grading::read_valid_input(jury, copy.path());
  } catch (const UsageError& error) {
    throw UsageError(replace_all(error.what(), copy.path(), "stdin"));
  }
}

}  // namespace

ExitStatus draw_command(Context& context) {
  const Options& options = context.options;
  const Problem problem = context.open_selection();
  if (!problem.visualizer) {
    throw UsageError(
        problem.name + " has no visualizer" +
        (is_foreign(problem)
             ? " that Arbitro can run"
             : "; put one in checkers/, and name it under 'visualizer' in problem.yaml"));
  }
  if (is_stdin(options.input) && is_stdin(options.output))
    throw UsageError("INPUT and OUTPUT cannot both be stdin");
  const bool to_file = !options.picture.empty() && options.picture != "-";
  const Path file =
      to_file ? destination_of(options.picture, {options.input, options.output}) : Path();

  Judge judge(context);
  grading::JuryPrograms jury = judge.jury_for(problem);
  std::optional<engine::File> output;
  if (!options.output.empty())
    output = engine::import_test_data(judge.engine().store(), judge.read_input(options.output));
  context.console.progress().begin("drawing", 1);
  const std::string svg =
      grading::draw_picture(jury, valid_input(judge, jury, options.input), output);
  if (to_file) replace_file(file, svg);
  if (options.json) {
    context.console.print(
        report::to_json(report::Drawing{problem.name, svg, to_file ? options.picture : ""}));
  } else if (!to_file) {
    context.console.print(isatty(STDOUT_FILENO) != 0 ? printable(svg) : svg);
  }
  return ExitStatus::success;
}

}  // namespace arbitro::cli
