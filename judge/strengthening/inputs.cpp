#include "strengthening/inputs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/stress_runner.hpp"
#include "base/os/parallel.hpp"
#include "base/text/text.hpp"
#include "grading/solution_run.hpp"

namespace arbitro::strengthening {
namespace {

/// A varied command may ask for an absurd size, so a generator gets much less time than usual.
constexpr Duration generator_time = std::chrono::seconds(3);
/// An input up to this size is validated for every target. A larger one is validated only for the
/// target that it was made for, and for the last.
constexpr Bytes small_input = 64 * kibibyte;

bool prints_input(const Test& test) { return test.generator && test.generated_files.empty(); }

std::vector<GeneratorLine> lines_of(const Problem& problem, const std::vector<std::size_t>& tests) {
  std::vector<GeneratorLine> lines;
  for (const std::size_t index : tests) {
    const Test& test = problem.tests[index];
    if (prints_input(test)) lines.push_back({&*test.generator, test.generator_arguments});
  }
  return lines;
}

/// Returns the numbers in the validators' arguments and own sources. The limits are among them.
std::set<std::int64_t> likely_bounds(grading::JuryPrograms& jury) {
  constexpr Bytes largest_source = 32 * kibibyte;  // This leaves out libraries such as testlib.h.
  std::set<std::int64_t> bounds;
  for (const Program* validator : jury.usable_validators()) {
    const languages::Sources sources = jury.read(*validator);
    for (const auto& [name, text] : sources.texts) {
      std::error_code ignored;
      const bool is_own = name == sources.first_file_name ||
                          exists(validator->files[0].parent_path() / name, ignored);
      if (is_own && std::ssize(text) <= largest_source) bounds.merge(numbers_in(text));
    }
  }
  for (const auto& [name, path] : jury.problem().preparation_files) {
    if (name == "limiti.yaml" || name == "constraints.yaml")
      bounds.merge(numbers_in(read_start(open_regular_file(path).get(), largest_source)));
  }
  for (const Subtask& subtask : jury.problem().subtasks) {
    for (const ValidatorCall& call : subtask.validation)
      bounds.merge(numbers_in(join(call.arguments, " ")));
  }
  return bounds;
}

}  // namespace

std::string Case::command() const {
  return authoring::command_line(*line.generator, line.arguments);
}

struct InputSource::Draft {
  CasePointer made = std::make_shared<Case>();
  std::size_t target = 0;
  std::string rejection;  ///< Empty for as long as the input is usable.
  bool is_costly = false;
};

InputSource::InputSource(grading::JuryPrograms& jury, const grading::TestSet& tests,
                         const std::vector<Target>& targets,
                         const std::optional<GeneratorRecipe>& recipe, std::uint64_t seed)
    : jury_(jury),
      tests_(tests),
      targets_(targets),
      recipe_(recipe),
      lines_(lines_of(jury.problem(), every_test(jury.problem()))),
      largest_(targets.size()),
      variation_(lines_, likely_bounds(jury),
                 !jury.problem().conventions.has_native_manifest &&
                     jury.problem().protocol == Protocol::testlib),
      dice_(seed) {
  const Problem& problem = jury.problem();
  if (lines_.empty() && !recipe) {
    throw UsageError(problem.name +
                     " has no generator commands to vary; give one such as --recipe 'GENERATOR "
                     "{1..50} {seed}'");
  }
  if (recipe) jury.executable(recipe->generator);
  for (const Target& target : targets)
    lines_by_target_.push_back(lines_of(problem, target.subtask->tests));
  for (const grading::TestData& test : tests.tests)
    size_limit_ = std::max(size_limit_, 2 * test.input.size());
}

InputSource::Draft InputSource::draw(Aim aim) {
  // Half of the commands are for the last target, which usually admits the most.
  Draft draft{.target = dice_.one_in(2) ? targets_.size() - 1 : drawn_++ % targets_.size()};
  GeneratorLine& line = draft.made->line;
  const std::vector<GeneratorLine>& own = lines_by_target_[draft.target];
  const GeneratorLine& largest = largest_[draft.target].second;
  if (aim == Aim::size && !lines_.empty()) {
    const bool starts_afresh = largest.generator == nullptr || dice_.one_in(3);
    line = variation_.enlarged(starts_afresh ? dice_.pick(own.empty() ? lines_ : own) : largest,
                               dice_);
  } else if (largest.generator != nullptr && dice_.one_in(8)) {
    line = variation_.varied(largest, dice_);
  } else if (recipe_ && (lines_.empty() || dice_.one_in(3))) {
    const std::string key = std::to_string(dice_.between(0, INT32_MAX));
    line = {&recipe_->generator, recipe_->recipe.arguments(recipe_->recipe.choose(key))};
  } else {
    line = variation_.varied(dice_.pick(own.empty() || dice_.one_in(3) ? lines_ : own), dice_);
  }
  return draft;
}

void InputSource::generate(Draft& draft, Bytes largest, const std::stop_token& stop) const {
  const GeneratorLine& line = draft.made->line;
  const languages::Executable& generator = jury_.executable(*line.generator);
  engine::Action action =
      generator.invoke(sandbox::limits_for(generator_time, gibibyte, size_limit_), line.arguments);
  jury_.add_preparation_files(generator, action);
  const engine::ActionResult result = jury_.engine().run(action, engine::Caching::bypass, stop);
  const sandbox::Ending ending = result.outcome.ending;
  draft.made->data.input = result.standard_output;
  draft.is_costly = ending != sandbox::Ending::exited && ending != sandbox::Ending::signalled;
  if (!result.outcome.succeeded()) {
    draft.rejection = grading::describe_failure("the generator", action, result.outcome);
  } else if (result.standard_output.size() > largest) {
    draft.rejection = "the input is too large";
  }
}

bool InputSource::validate(Draft& draft, std::size_t target) const {
  try {
    const auto error =
        jury_.validation_error(draft.made->data, targets_[target].subtask->validation);
    if (!error) draft.made->targets.insert(target);
    if (error) draft.rejection = *error;
    return !error;
  } catch (const JudgeError& error) {
    draft.rejection = error.what();
    return false;
  }
}

void InputSource::answer(Draft& draft, const std::stop_token& stop) const {
  const Problem& problem = jury_.problem();
  draft.rejection.clear();
  if (!grading::writes_answers(problem)) return;
  const languages::Executable& model = jury_.executable(problem.solutions[0].program);
  const double factor =
      2 * grading::time_multiplier_of(problem, jury_.compiler().table(), *model.language);
  const grading::PassResult run = grading::run_solution(
      jury_, model, draft.made->data, {},
      {.limits = sandbox::limits_for(std::chrono::round<Duration>(tests_.time_limit * factor),
                                     problem.limits.memory, problem.limits.output),
       .judged = false,
       .stop = stop});
  draft.made->data.answer = run.output;
  if (run.checker_result)
    draft.rejection = "the model solution failed: " + run.checker_result->judgement.message;
}

void InputSource::complete(Draft& draft, const std::stop_token& stop) const {
  const bool is_small = draft.made->data.input.size() <= small_input;
  for (std::size_t target = 0; target < targets_.size(); ++target) {
    if (stop.stop_requested()) throw Cancelled();
    if (is_small || target == draft.target || target + 1 == targets_.size())
      validate(draft, target);
  }
  if (!draft.made->targets.empty()) answer(draft, stop);
}

std::vector<CasePointer> InputSource::next(std::size_t count, Aim aim,
                                           const std::stop_token& stop) {
  std::vector<Draft> drafts;
  for (std::size_t index = 0; index < count; ++index) {
    if (Draft draft = draw(aim); seen_.insert(draft.made->command()).second)
      drafts.push_back(std::move(draft));
  }
  const std::size_t threads = jury_.engine().useful_threads();
  parallel_for(drafts.size(), threads,
               [&](std::size_t index) { generate(drafts[index], size_limit_, stop); });
  std::erase_if(drafts, [&](const Draft& draft) {
    return draft.rejection.empty() &&
           !seen_.insert(digest_of_file(draft.made->data.input.open()->get())).second;
  });
  parallel_for(drafts.size(), threads, [&](std::size_t index) {
    if (drafts[index].rejection.empty()) complete(drafts[index], stop);
  });

  std::vector<CasePointer> cases;
  for (const Draft& draft : drafts) {
    const Case& made = *draft.made;
    const Bytes size = made.data.input.size();
    if (!draft.rejection.empty()) {
      if (draft.is_costly || (size > mebibyte && size > largest_.back().first))
        variation_.avoid(made.line);
      if (first_rejection_.empty())
        first_rejection_ = draft.made->command() + ": " + draft.rejection;
      continue;
    }
    for (const std::size_t target : made.targets) {
      if (size > largest_[target].first) largest_[target] = {size, made.line};
    }
    cases.push_back(draft.made);
  }
  return cases;
}

CasePointer InputSource::smaller(const Case& from, const std::set<std::size_t>& targets, Dice& dice,
                                 const std::stop_token& stop) const {
  Draft draft;
  draft.made->line = variation_.reduced(from.line, dice);
  if (draft.made->line.arguments == from.line.arguments) return nullptr;
  generate(draft, from.data.input.size() - 1, stop);
  if (!draft.rejection.empty() ||
      !std::ranges::all_of(targets, [&](std::size_t target) { return validate(draft, target); })) {
    return nullptr;
  }
  answer(draft, stop);
  return draft.rejection.empty() ? draft.made : nullptr;
}

}  // namespace arbitro::strengthening
