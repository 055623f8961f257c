#include "exporting/plan.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/expectations.hpp"
#include "base/text/text.hpp"
#include "exporting/flat_scoring.hpp"
#include "grading/grader.hpp"
#include "grading/outputs.hpp"

namespace arbitro::exporting {
namespace {

/// Returns whether the program's own code, and not a library's, has one of the `signs`.
bool mentions_any(const grading::JuryPrograms& jury, const Program& program,
                  const std::vector<const char*>& signs) {
  return std::ranges::any_of(jury.read(program).texts, [&](const auto& file) {
    const Path name = Path(file.first).filename();
    const bool is_library = name == "testlib.h" || name == "validate.h" ||
                            std::ranges::any_of(jury.library(), [&](const Path& folder) {
                              return exists(folder / name);
                            });
    return !is_library && std::ranges::any_of(
                              signs, [&](const char* sign) { return contains(file.second, sign); });
  });
}

bool shows_partial_scores(const Plan& plan) {
  const Problem& problem = plan.problem;
  const auto is_partial = [](const TestResult& test) {
    return test.judgement.verdict == Verdict::PA || test.judgement.points;
  };
  const auto mentions = [&](const std::optional<Program>& program) {
    return program &&
           mentions_any(plan.jury, *program,
                        {"quitp(", "quitp (", "::partial(", "\"points ", "'points ", "score.txt",
                         "score_multiplier.txt", "accept_with_score(", "translate:partial"});
  };
  return mentions(problem.checker) || mentions(problem.interactor) ||
         std::ranges::any_of(plan.solutions, [&](const GradedSolution& solution) {
           return std::ranges::any_of(solution.report.tests, is_partial);
         });
}

/// The export labels each solution by its result, so a result that is not the expected one is
/// named.
void note_surprise(const Plan& plan, const Solution& solution, const Report& report) {
  const std::vector<Surprise> surprises = authoring::surprises_in(report, solution);
  if (surprises.empty()) return;
  const std::string message =
      fmt::format("{} does not get the result that the package expects, but {} with a score of {}",
                  solution.program.name(), to_string(report.verdict), report.score.rounded(2));
  // Only a wrong answer of the model solution shows that the tests or the checker are broken.
  if (&solution == plan.problem.solutions.data() && report.verdict == Verdict::WA) {
    plan.losses.change(message, "run verify");
  } else {
    plan.losses.warn(message, "run verify");
  }
}

void grade_solutions(Plan& plan, Progress& progress) {
  progress.begin("grading the solutions", plan.problem.solutions.size());
  for (const Solution& solution : plan.problem.solutions) {
    const Program& program = solution.program;
    auto obstacle = is_folder_of_outputs(plan.problem, program) ? std::nullopt
                                                                : plan.jury.why_cannot_run(program);
    if (!obstacle) {
      Report report = grade_listed(plan.jury, plan.tests, program, true, engine::Caching::reuse);
      if (report.verdict == Verdict::JE)
        throw JudgeError(fmt::format("with {}, {}", program.name(), judge_error_reason(report)));
      const bool is_right = std::ranges::all_of(report.tests, [](const TestResult& test) {
        return test.judgement.verdict == Verdict::AC;
      });
      const Score score = plan.options.pass_fail ? Score(is_right ? 100 : 0) : report.score;
      if (report.compile.ok) {
        note_surprise(plan, solution, report);
        plan.solutions.push_back({&program, std::move(report), score});
      } else {
        obstacle = "it does not compile";
      }
    }
    if (obstacle) plan.losses.warn(fmt::format("{} is left out: {}", program.name(), *obstacle));
    progress.step({});
  }
}

}  // namespace

const Program* Plan::judge() const {
  if (problem.interactor) return &*problem.interactor;
  return problem.checker ? &*problem.checker : nullptr;
}

const Checking& Plan::checking_of(std::size_t test) const {
  return grading::checking_of(problem, tests.tests[test]);
}

bool Plan::could_give_partial() const {
  return judge() != nullptr &&
         std::ranges::any_of(problem.tests,
                             [](const Test& test) {
                               return test.points_rule.scale != PointsRule::Scale::forbidden;
                             }) &&
         (!problem.grouping || problem.protocol != Protocol::kattis || gives_partial);
}

void Plan::assume_whole_scores() const {
  if (!could_give_partial()) return;
  losses.warn(judge()->name() +
              " is taken to give no partial scores, since neither its source nor a solution's "
              "result shows one; in the export, such a score is a judge error");
}

Report grade_listed(grading::JuryPrograms& jury, const grading::TestSet& tests,
                    const Program& solution, bool all_tests, engine::Caching caching) {
  const Problem& problem = jury.problem();
  Progress silent;
  if (is_folder_of_outputs(problem, solution)) {
    return grading::grade_outputs(jury, tests, solution.name(),
                                  grading::match_outputs(problem, solution.files), all_tests,
                                  silent);
  }
  const bool is_listed = std::ranges::any_of(
      problem.solutions, [&](const Solution& one) { return &one.program == &solution; });
  const languages::Compilation compilation =
      jury.compile_submission(is_listed ? jury.read(solution) : jury.read_submission(solution));
  return grading::grade(jury, tests, solution, compilation,
                        {.all_tests = all_tests, .caching = caching}, silent);
}

Plan make_plan(grading::JuryPrograms& jury, const grading::TestSet& tests,
               const ExportOptions& options, Losses& losses, Progress& progress) {
  const Problem& problem = jury.problem();
  Plan plan{jury, problem, tests, options, losses};
  grade_solutions(plan, progress);
  const bool takes_scores = std::ranges::any_of(problem.tests, [](const Test& test) {
    return test.points_rule.scale != PointsRule::Scale::forbidden;
  });
  plan.gives_partial = takes_scores && shows_partial_scores(plan);
  plan.subtasks = flat_subtasks(problem, plan.gives_partial);
  for (const Test& test : problem.tests) plan.full_marks.push_back(full_mark(test, {}));
  for (const Subtask& subtask : plan.subtasks.value_or(std::vector<Subtask>())) {
    for (const std::size_t test : subtask.tests)
      plan.full_marks[test] = full_mark(problem.tests[test], subtask);
  }
  // A Kattis checker that reports only multipliers need not be told what a test is worth.
  if (problem.protocol == Protocol::kattis && plan.gives_partial &&
      !mentions_any(jury, *plan.judge(), {"score.txt", "accept_with_score("}) &&
      mentions_any(jury, *plan.judge(), {"score_multiplier.txt", "::partial("}))
    plan.full_marks.assign(problem.tests.size(), 1);
  if (options.pass_fail) plan.subtasks = std::vector{all_or_nothing(problem)};
  return plan;
}

}  // namespace arbitro::exporting
