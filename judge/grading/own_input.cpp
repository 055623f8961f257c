#include "grading/own_input.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/import.hpp"
#include "grading/grader.hpp"
#include "scoring/points_rule.hpp"

namespace arbitro::grading {
namespace {

std::string without_trailing_blanks(std::string_view text) {
  std::string tidy;
  const auto drop_blanks = [&](std::string_view blanks) {
    tidy.erase(tidy.find_last_not_of(blanks) + 1);
  };
  for (const char byte : text) {
    if (byte == '\n') drop_blanks(" \t\r");
    tidy += byte;
  }
  drop_blanks(" \t\r\n");
  return tidy + '\n';
}

}  // namespace

Validation validate_input(JuryPrograms& jury, const engine::File& input) {
  const auto general = jury.validation_error({input}, jury.problem().validation);
  Validation validation;
  for (const Subtask& subtask : jury.problem().subtasks) {
    const auto objection = jury.validation_error({input}, subtask.validation);
    validation.subtasks.push_back({subtask.name, !objection, objection.value_or("")});
  }
  // A validator may refuse to run without a subtask's arguments, so an input also counts as valid
  // if it satisfies any one subtask.
  validation.valid =
      !general || std::ranges::any_of(validation.subtasks, &Validation::Fit::satisfied);
  if (!validation.valid) validation.message = *general;
  return validation;
}

engine::File read_valid_input(JuryPrograms& jury, const Path& path, const std::string& name) {
  engine::Store& store = jury.engine().store();
  engine::File input = engine::import_test_data(store, path);
  if (validate_input(jury, input).valid) return input;
  input = store.put(without_trailing_blanks(input.read(input.size())));
  if (const Validation validation = validate_input(jury, input); !validation.valid) {
    throw UsageError(fmt::format("{} is not a valid input: {}", name, validation.message));
  }
  return input;
}

TrialRun try_submission(JuryPrograms& jury, const Program& submission, const engine::File& input,
                        Duration time_limit, bool transcribed) {
  const languages::Compilation compilation =
      jury.compiler().compile(jury.read_submission(submission));
  TrialRun trial{.language = compilation.language->id,
                 .sandbox = sandbox_names(jury.engine()),
                 .compile = {compilation.executable.has_value(), compilation.log},
                 .verdict = Verdict::CE};
  if (!compilation.executable) return trial;
  const Attempt run =
      attempt(jury, *compilation.executable, {input},
              {.time_limit = time_limit, .checked = false, .transcribed = transcribed});
  const Judgement judgement =
      run.judgement ? scoring::apply_points_rule(*run.judgement, points_rule_of(jury.problem(), {}))
                    : Judgement{Verdict::AC};
  trial.verdict = judgement.verdict;
  trial.message = judgement.message;
  trial.transcript = run.transcript;
  trial.measured = run.measured;
  trial.output = run.output.read(jury.problem().limits.output);
  trial.errors = run.errors;
  return trial;
}

}  // namespace arbitro::grading
