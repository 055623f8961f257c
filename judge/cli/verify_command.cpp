#include <algorithm>

#include "authoring/verify.hpp"
#include "base/text/text.hpp"
#include "cli/commands.hpp"
#include "cli/judge.hpp"
#include "cli/report_files.hpp"
#include "grading/picture.hpp"
#include "report/text/verification.hpp"

namespace arbitro::cli {
namespace {

report::VerifiedProblem verify_one(const Context& context, const ReportFiles& files, Judge& judge,
                                   const Problem& problem) {
  grading::JuryPrograms jury = judge.jury_for(problem);
  Progress& progress = context.console.progress();
  report::VerifiedProblem verified{authoring::verify(jury, context.options.all_tests, progress),
                                   problem.title};
  if (files.has_page()) {
    progress.begin("drawing", 1);
    grading::Illustration sample = grading::illustrate_sample(jury);
    files.warn_of_picture(sample.fault);
    verified.picture = std::move(sample.svg);
  }
  return verified;
}

}  // namespace

ExitStatus verify_command(Context& context) {
  const Options& options = context.options;
  Console& console = context.console;
  const ReportFiles files(context);
  std::vector<report::VerifiedProblem> verified;
  std::string at_hand = join(options.problems, ", ");
  const auto record = [&](const std::string& reason) {
    verified.push_back({.verification = {.problem = at_hand}, .error = reason});
    files.write(verified);
  };
  const std::vector<Problem> problems =
      recording_errors([&] { return context.open_all(); }, record);

  Judge judge(context);
  std::vector<Verification> results;
  for (const Problem& problem : problems) {
    at_hand = problem.name;
    verified.push_back(
        recording_errors([&] { return verify_one(context, files, judge, problem); }, record));
    const Verification& result = results.emplace_back(verified.back().verification);
    if (options.json) continue;
    if (options.verbosity == Verbosity::quiet && result.passed()) {
      console.print(report::summary_of(result, console.palette()));
    } else {
      console.print((results.size() > 1 ? "\n" : "") + report::to_text(result, console.palette()));
    }
  }
  files.write(verified);
  if (options.json) console.print(report::to_json(results));
  return std::ranges::all_of(results, &Verification::passed) ? ExitStatus::success
                                                             : ExitStatus::answer_is_no;
}

}  // namespace arbitro::cli
