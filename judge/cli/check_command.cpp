#include "base/archive/zip_reader.hpp"
#include "cli/commands.hpp"
#include "cli/judge.hpp"
#include "engine/import.hpp"
#include "grading/outputs.hpp"
#include "grading/own_input.hpp"
#include "model/wording.hpp"
#include "report/text/report.hpp"

namespace arbitro::cli {
namespace {

ExitStatus check_folder(const Context& context, const Problem& problem) {
  const Options& options = context.options;
  if (std::error_code ignored;
      !std::filesystem::is_directory(options.folder, ignored) && !is_zip(options.folder)) {
    throw UsageError(options.folder + " is not a folder or a zip");
  }
  return context.conclude(Judge(context).grade_outputs(problem, {options.folder}));
}

ExitStatus check_one(const Context& context, const Problem& problem) {
  const Options& options = context.options;
  open_regular_file(options.output);  // To refuse it before anything is compiled.
  if (options.answer.empty() && !has_model_solution(problem) && !problem.checker) {
    throw UsageError(problem.name + " has no model solution, so ANSWER must be given");
  }
  Judge judge(context);
  grading::JuryPrograms jury = judge.jury_for(problem);
  context.console.progress().begin("checking", 1);
  grading::TestData test{grading::read_valid_input(jury, options.input)};
  test.answer = options.answer.empty()
                    ? grading::model_answer(jury, test, options.input)
                    : engine::import_test_data(judge.engine().store(), Path(options.answer));
  const Judgement judgement = grading::check_output_file(jury, test, options.output);
  context.console.present(judgement);
  return status_of(judgement.verdict);
}

}  // namespace

ExitStatus check_command(Context& context) {
  const Options& options = context.options;
  if (options.folder.empty() ? options.output.empty() : !options.input.empty()) {
    throw UsageError("check takes either INPUT and OUTPUT, or --outputs DIR");
  }
  const Problem problem = context.open_selection();
  if (problem.interactor || problem.passes > 1)
    throw UsageError(problem.name + " is " + describe_type(problem) +
                     ", so an output cannot be judged alone");
  return options.folder.empty() ? check_one(context, problem) : check_folder(context, problem);
}

}  // namespace arbitro::cli
