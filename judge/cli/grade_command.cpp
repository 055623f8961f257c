#include <future>

#include "cli/commands.hpp"
#include "cli/judge.hpp"
#include "grading/grader.hpp"

namespace arbitro {

ExitStatus grade_command(Context& context) {
  const Problem problem = context.open_selection();
  const Options& options = context.options;
  Judge judge(context);
  if (problem.type == TaskType::output_only)
    return context.conclude(judge.grade_outputs(problem, options.files));
  const Program submission = context.submission();
  GradeOptions how{.all_tests = options.all_tests, .time_for_ranking = true};
  if (!options.transcript.empty()) {
    make_folder(options.transcript);
    how.transcribed = true;
    how.observer = [&](std::size_t test, const Attempt& made) {
      const Path file = Path(options.transcript) / (problem.tests[test].name + ".txt");
      make_folder(file.parent_path());
      replace_file(file, made.transcript);
    };
  }
  Jury jury = judge.jury_for(problem);
  // A file that is missing or of no known language is refused before any test is built.
  const Sources sources = jury.read_submission(submission);
  auto compilation =
      std::async(std::launch::async, [&] { return judge.compiler().compile(sources); });
  const TestSet tests = judge.tests_of(jury);
  Progress& progress = context.console.progress();
  progress.begin("compiling " + submission.name(), 1);
  return context.conclude(grade(jury, tests, submission, compilation.get(), how, progress));
}

}  // namespace arbitro
