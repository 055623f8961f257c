#include "authoring/stress_runner.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "grading/dialogues.hpp"
#include "grading/jury_limits.hpp"
#include "scoring/points_rule.hpp"

namespace arbitro::authoring {
namespace {

constexpr Bytes longest_excerpt = 64 * kibibyte;
constexpr std::size_t max_remembered = 100'000;

bool has_runnable_model(const Problem& problem) {
  return has_model_solution(problem) &&
         !is_folder_of_outputs(problem, problem.solutions[0].program);
}

Excerpt excerpt_of(const engine::File& file) { return {file.read(longest_excerpt), file.size()}; }

Excerpt output_of(const Problem& problem, const grading::Attempt& made) {
  if (!grading::is_shown_as_dialogue(problem)) return excerpt_of(made.output);
  return {made.transcript.substr(0, longest_excerpt), std::ssize(made.transcript)};
}

}  // namespace

std::string command_line(const Program& generator, const std::vector<std::string>& arguments) {
  std::string line = generator.name();
  for (const std::string& word : arguments) {
    const bool plain = split_words(word) == std::vector{word};
    line += plain ? " " + word : " '" + replace_all(word, "'", R"('\'')") + "'";
  }
  return line;
}

StressRunner::StressRunner(grading::JuryPrograms& jury, StressSetup setup,
                           const languages::Executable& submission, Progress& progress)
    : jury_(jury), setup_(std::move(setup)), submission_(submission) {
  const Problem& problem = jury.problem();
  const bool needs_no_answer =
      problem.checker && std::ranges::all_of(problem.tests, &Path::empty, &Test::answer);
  if (!grading::writes_answers(problem) && !grading::is_shown_as_dialogue(problem) &&
      !needs_no_answer) {
    throw UsageError(problem.name +
                     " has no right solution to answer new inputs; list one first among its "
                     "solutions");
  }
  std::vector<const Program*> programs{&setup_.generator};
  for (const auto* program : {&problem.checker, &problem.interactor}) {
    if (*program) programs.push_back(&**program);
  }
  std::ranges::copy(jury.usable_validators(), std::back_inserter(programs));
  if (has_runnable_model(problem)) programs.push_back(&problem.solutions[0].program);
  jury.compile_all(programs, progress);
}

StressTrial StressRunner::run(const std::vector<std::string>& arguments,
                              const TrialOptions& options, const std::stop_token& stop) {
  using enum StressTrial::Kind;
  const std::string command = command_line(setup_.generator, arguments);
  const languages::Executable& generator = jury_.executable(setup_.generator);
  engine::Action action = generator.invoke(grading::preparation_limits, arguments);
  jury_.add_preparation_files(generator, action);
  // Bypassing the cache keeps the input out of the store, so the later actions that read the input
  // are not cached either.
  const engine::ActionResult made = jury_.engine().run(action, engine::Caching::bypass, stop);
  if (!made.outcome.succeeded())
    return {rejected, grading::describe_failure("the generator " + command, action, made.outcome)};
  const engine::File& input = made.standard_output;
  if (input.size() > options.largest_input) return {too_large};
  const Digest digest = digest_of_file(input.open()->get());
  if (const std::scoped_lock lock(mutex_); passed_.contains(digest)) return {passed};
  try {
    if (const auto objection = validation_error(input))
      return {rejected, fmt::format("the input of {} is not valid: {}", command, *objection)};
    StressTrial trial = examine(input, options, stop);
    trial.failure.command = command;
    const std::scoped_lock lock(mutex_);
    if (trial.kind == passed && passed_.size() < max_remembered) passed_.insert(digest);
    return trial;
  } catch (const JudgeError& error) {
    return {broken, fmt::format("with {}, {}", command, error.what())};
  }
}

std::optional<std::string> StressRunner::validation_error(const engine::File& input) {
  std::optional<std::string> first;
  for (const std::vector<ValidatorCall>& calls : setup_.validations) {
    auto objection = jury_.validation_error({input}, calls);
    if (!objection) return std::nullopt;
    if (!first) first = std::move(objection);
  }
  return first;
}

StressTrial StressRunner::examine(const engine::File& input, const TrialOptions& options,
                                  const std::stop_token& stop) {
  const Problem& problem = jury_.problem();
  grading::TestData test{input};
  test.answer = grading::model_answer(jury_, test, "that input");
  const grading::Attempt made =
      scored_attempt(submission_, test, setup_.time_limit * options.time_factor, stop);
  const Judgement& judgement = *made.judgement;
  if (judgement.verdict == Verdict::AC) return {};
  StressResult::Failure failure{.input = excerpt_of(input),
                                .is_dialogue = grading::is_shown_as_dialogue(problem),
                                .output = output_of(problem, made),
                                .judgement = judgement,
                                .errors = grading::stderr_message(made.errors)};
  if (has_runnable_model(problem)) {
    const grading::Attempt model = scored_attempt(
        jury_.judged_executable(problem.solutions[0].program), test, setup_.time_limit, stop);
    // If even the model solution gets only partial marks, a submission that scores at least as much
    // has not failed.
    if (judgement.verdict == Verdict::PA && model.judgement->verdict == Verdict::PA &&
        judgement.score >= model.judgement->score) {
      return {};
    }
    failure.model_judgement = model.judgement;
    failure.model_output = grading::is_shown_as_dialogue(problem) ? output_of(problem, model)
                                                                  : excerpt_of(test.answer);
  }
  return {.kind = StressTrial::Kind::failed, .input = input, .failure = std::move(failure)};
}

grading::Attempt StressRunner::scored_attempt(const languages::Executable& solution,
                                              const grading::TestData& test, Duration time_limit,
                                              const std::stop_token& stop) {
  const Problem& problem = jury_.problem();
  grading::Attempt made = grading::attempt(jury_, solution, test,
                                           {.time_limit = time_limit,
                                            .stop = stop,
                                            .transcribed = grading::is_shown_as_dialogue(problem)});
  made.judgement =
      scoring::apply_points_rule(*made.judgement, grading::points_rule_of(problem, test));
  if (made.judgement->verdict == Verdict::JE) throw JudgeError(made.judgement->message);
  return made;
}

}  // namespace arbitro::authoring
