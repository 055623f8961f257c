#include "authoring/verify.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/grading_environment.hpp"
#include "cli/problem_options.hpp"
#include "cli/report_files.hpp"
#include "grading/picture.hpp"
#include "report/text/verification.hpp"

namespace arbitro::cli {
namespace {

class VerifyCommand final : public Command {
 public:
  std::string example() const override { return "arbitro verify castle park board2tok"; }

  void declare(OptionList& options) override {
    problems_.declare(options);
    declare_all_tests(options, all_tests_);
    limits_.declare(options);
    report_files_.declare(options);
    declare_fresh(options, fresh_);
  }

  ExitStatus run(const Context& context) const override {
    Console& console = context.console;
    const ReportFiles files(context, report_files_, problems_.names);
    std::vector<report::VerifiedProblem> verified;
    std::string current_problem = join(problems_.names, ", ");
    const auto record = [&](const std::string& reason) {
      verified.push_back({.verification = {.problem = current_problem}, .error = reason});
      files.write(verified);
    };
    const std::vector<Problem> problems =
        recording_errors([&] { return problems_.open(context, limits_); }, record);

    GradingEnvironment environment(context, fresh_);
    std::vector<Verification> results;
    for (const Problem& problem : problems) {
      current_problem = problem.name;
      verified.push_back(recording_errors(
          [&] { return verify_one(context, files, environment, problem); }, record));
      const Verification& result = results.emplace_back(verified.back().verification);
      if (context.options.json) continue;
      if (context.options.verbosity == Verbosity::quiet && result.passed()) {
        console.print(report::summary_of(result, console.palette()));
      } else {
        console.print((results.size() > 1 ? "\n" : "") +
                      report::to_text(result, console.palette()));
      }
    }
    files.write(verified);
    if (context.options.json) console.print(report::to_json(results));
    return std::ranges::all_of(results, &Verification::passed) ? ExitStatus::success
                                                               : ExitStatus::answer_is_no;
  }

 private:
  report::VerifiedProblem verify_one(const Context& context, const ReportFiles& files,
                                     GradingEnvironment& environment,
                                     const Problem& problem) const {
    grading::JuryPrograms jury = environment.jury_for(problem);
    Progress& progress = context.console.progress();
    report::VerifiedProblem verified{authoring::verify(jury, all_tests_, progress), problem.title};
    if (files.has_page()) {
      progress.begin("drawing", 1);
      grading::Illustration sample = grading::illustrate_sample(jury);
      files.warn_of_missing_picture(sample.fault);
      verified.picture = std::move(sample.svg);
    }
    return verified;
  }

  ProblemListOptions problems_;
  bool all_tests_ = false;
  LimitOptions limits_;
  ReportFileOptions report_files_;
  bool fresh_ = false;
};

}  // namespace

std::unique_ptr<Command> verify_command() { return std::make_unique<VerifyCommand>(); }

}  // namespace arbitro::cli
