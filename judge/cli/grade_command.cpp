#include <future>

#include "cli/commands.hpp"
#include "cli/judge.hpp"
#include "cli/report_files.hpp"
#include "grading/exhibits.hpp"
#include "grading/grader.hpp"
#include "grading/outputs.hpp"

namespace arbitro::cli {
namespace {

std::vector<Exhibit> exhibits_of(const Context& context, const ReportFiles& files,
                                 grading::ExhibitKeeper& keeper, const Report& report) {
  if (!files.has_page()) return {};
  context.console.progress().begin("making the page", 1);
  std::vector<Exhibit> exhibits = keeper.exhibits(report);
  files.warn_of_picture(keeper.picture_fault());
  return exhibits;
}

report::GradedSubmission grade_handed_outputs(const Context& context, const ReportFiles& files,
                                              const Problem& problem) {
  Judge judge(context);
  const Report report = judge.grade_outputs(problem, context.options.files);
  if (!files.has_page()) return {report};
  grading::JuryPrograms jury = judge.jury_for(problem);
  Progress silent;
  const grading::TestSet tests = grading::build_test_set(jury, silent);
  grading::ExhibitKeeper keeper(jury, tests, false);
  keeper.observe_outputs(report,
                         grading::match_outputs(problem, context.submission().files).of_test);
  return {report, problem.title, exhibits_of(context, files, keeper, report)};
}

report::GradedSubmission grade_program(const Context& context, const ReportFiles& files,
                                       const Problem& problem) {
  const Options& options = context.options;
  Judge judge(context);
  const Program submission = context.submission();
  grading::GradeOptions how{.all_tests = options.all_tests,
                            .time_for_ranking = true,
                            .transcribed = !options.transcript.empty()};
  if (how.transcribed) make_folder(options.transcript);
  grading::JuryPrograms jury = judge.jury_for(problem);
  // A file that is missing or of no known language is refused before any test is built.
  const languages::Sources sources = jury.read_submission(submission);
  auto compilation =
      std::async(std::launch::async, [&] { return judge.compiler().compile(sources); });
  const grading::TestSet tests = judge.tests_of(jury);
  grading::ExhibitKeeper keeper(jury, tests, false);
  how.observer = [&](std::size_t test, const grading::Attempt& made) {
    if (files.has_page()) keeper.observe(test, made);
    if (options.transcript.empty()) return;
    const Path file = Path(options.transcript) / (problem.tests[test].name + ".txt");
    make_folder(file.parent_path());
    replace_file(file, made.transcript);
  };
  Progress& progress = context.console.progress();
  progress.begin("compiling " + submission.name(), 1);
  const Report report = grading::grade(jury, tests, submission, compilation.get(), how, progress);
  return {report, problem.title, exhibits_of(context, files, keeper, report)};
}

}  // namespace

ExitStatus grade_command(Context& context) {
  const ReportFiles files(context);
  const report::GradedSubmission graded = recording_errors(
      [&] {
        const Problem problem = context.open_selection();
        return problem.type == TaskType::output_only ? grade_handed_outputs(context, files, problem)
                                                     : grade_program(context, files, problem);
      },
      [&](const std::string& reason) {
        files.write(report::GradedSubmission{{.problem = context.options.problem,
                                              .submission = context.options.files[0],
                                              .verdict = Verdict::JE,
                                              .fault = reason}});
      });
  files.write(graded);
  return context.conclude(graded.report);
}

}  // namespace arbitro::cli
