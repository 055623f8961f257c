#include "grading/attempt.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grading/jury_limits.hpp"
#include "grading/solution_run.hpp"
#include "grading/unit_tests/case_run.hpp"

namespace arbitro::grading {
namespace {

sandbox::RunLimits limits_of(const JuryPrograms& jury, const languages::Language& language,
                             Duration time) {
  const Limits& limits = jury.problem().limits;
  const double factor = time_multiplier_of(jury.problem(), jury.compiler().table(), language);
  return sandbox::limits_for(std::chrono::round<Duration>(time * factor), limits.memory,
                             limits.output);
}

void add_pass(Attempt& attempt, const PassResult& run) {
  Measurement& most = attempt.measured;
  most = {std::max(most.cpu, run.measured.cpu), std::max(most.wall, run.measured.wall),
          std::max(most.memory, run.measured.memory), std::max(most.runs, run.measured.runs)};
  attempt.output = run.output;
  attempt.errors = run.errors;
  attempt.transcript += run.transcript;
  attempt.hint = run.hint;
}

/// Says so if a program failed only after it had printed a right answer. The verdict stays.
void explain_late_failure(JuryPrograms& jury, const TestData& test, const AttemptOptions& options,
                          Attempt& attempt) {
  if (attempt.judgement->verdict != Verdict::RTE || attempt.output.size() == 0 ||
      !options.checked || jury.problem().interactor || jury.problem().passes > 1) {
    return;
  }
  const CheckerResult checked = jury.check(test, attempt.output, {}, options.caching, options.stop);
  if (checked.judgement.verdict != Verdict::AC) return;
  attempt.judgement->message += ", after it had printed a right answer";
  attempt.hint =
      "The program printed a right answer, and then failed. It must also end normally, with the "
      "exit status 0.";
}

}  // namespace

Attempt attempt(JuryPrograms& jury, const languages::Executable& solution, const TestData& test,
                const AttemptOptions& options) {
  const Problem& problem = jury.problem();
  const RunSettings settings{.limits = limits_of(jury, *solution.language, options.time_limit),
                             .caching = options.caching,
                             .alone = options.alone,
                             .transcribed = options.transcribed,
                             .stop = options.stop,
                             .repeats_near_miss = options.repeats_near_miss};
  Attempt attempt{.solution = &solution};
  TestData current = test;
  WorkFiles feedback;
  for (int pass = 1;; ++pass) {
    PassResult run = problem.type == TaskType::unit_tests
                         ? run_unit_test(jury.engine(), solution, *test.declared, settings)
                         : run_solution(jury, solution, current, feedback, settings);
    add_pass(attempt, run);
    if (!run.checker_result && !options.checked && problem.passes == 1) return attempt;
    CheckerResult checker_result = run.checker_result ? std::move(*run.checker_result)
                                                      : jury.check(current, run.output, feedback,
                                                                   options.caching, options.stop);
    attempt.judgement = std::move(checker_result.judgement);
    if (!checker_result.next_input) {
      if (problem.passes > 1 && !is_accepted(attempt.judgement->verdict)) {
        attempt.judgement->message.insert(0, fmt::format("in pass {}: ", pass));
      }
      explain_late_failure(jury, test, options, attempt);
      return attempt;
    }
    if (pass == problem.passes) {
      attempt.judgement = {Verdict::JE, 0,
                           fmt::format("nextpass.in asks for more than the {} passes that the "
                                       "package allows",
                                       pass)};
      return attempt;
    }
    current.input = std::move(*checker_result.next_input);
    feedback = std::move(checker_result.feedback);
    if (options.transcribed) attempt.transcript += "---\n";
  }
}

double time_multiplier_of(const Problem& problem, const languages::LanguageTable& table,
                          const languages::Language& language) {
  double factor = 1;
  for (const auto& [name, multiplier] : problem.limits.time_multipliers) {
    if (&table.named(name) == &language) factor = multiplier;
  }
  return factor;
}

bool writes_answers(const Problem& problem) {
  return has_model_solution(problem) && problem.passes == 1 &&
         problem.type != TaskType::unit_tests && (!problem.interactor || problem.checker) &&
         !is_folder_of_outputs(problem, problem.solutions[0].program);
}

engine::File model_answer(JuryPrograms& jury, const TestData& test, std::string_view what) {
  const Problem& problem = jury.problem();
  if (!writes_answers(problem)) {
    if (problem.checker || problem.interactor || problem.type == TaskType::unit_tests) return {};
    throw PackageError(Diagnostic{
        problem.manifest, 0, fmt::format("{} has no answer, and no solution can write one", what),
        "put an .ans file beside each input, or list a right solution first under 'solutions'"});
  }
  const languages::Executable& model = jury.executable(problem.solutions[0].program);
  sandbox::RunLimits limits = preparation_limits;
  limits.cpu = std::max(limits.cpu, 2 * problem.limits.time);
  limits.wall = std::max(limits.wall, limits.cpu);
  limits.memory = std::max(limits.memory, problem.limits.memory);
  const PassResult run = run_solution(jury, model, test, {},
                                      {.limits = limits,
                                       .caching = engine::Caching::reuse,
                                       .judged = false,
                                       .label = fmt::format("answer {}", what)});
  if (!run.checker_result) return run.output;
  const std::string errors = stderr_message(run.errors);
  throw JudgeError(fmt::format("on {}, the model solution {} failed: {}{}{}", what, model.name,
                               run.checker_result->judgement.message, errors.empty() ? "" : ":\n",
                               errors));
}

}  // namespace arbitro::grading
