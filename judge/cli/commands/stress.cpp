#include "authoring/stress.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/grading_environment.hpp"
#include "cli/problem_options.hpp"
#include "cli/recipe_option.hpp"
#include "formats/native/addition.hpp"
#include "report/test_strength.hpp"

namespace arbitro::cli {
namespace {

constexpr std::uint64_t default_count = 1000;
constexpr std::uint64_t count_within_duration = 1'000'000;
constexpr Duration default_duration = std::chrono::seconds(30);
constexpr Duration duration_for_count = std::chrono::hours(1);

/// Returns whether `input` differs from every existing test's input. Prints a warning if not.
bool is_new(const engine::File& input, const grading::TestSet& tests, Console& console) {
  const auto same =
      std::ranges::find(tests.tests, digest_of_file(input.open()->get()), grading::input_digest);
  if (same == tests.tests.end()) return true;
  console.warn(
      {{"", 0, "the input was not saved: it is test " + same->declared->name + " already"}});
  return false;
}

class StressCommand final : public Command {
 public:
  std::string example() const override { return "arbitro stress castle my_solution.cpp"; }

  void declare(OptionList& options) override {
    problem_.declare(options);
    submission_.declare(options);
    limits_.declare(options);
    options.number("--count", count_, "Try at most so many inputs");
    options.parsed("--duration", "TIME", duration_, "Search for at most so long",
                   "a time from 1ms to an hour, such as 30s or 5m", parse_time_limit);
    options.number("--seed", seed_, "The same seed gives the same inputs");
    options.text("--recipe", "COMMAND", recipe_, "In place of the manifest's stress recipe");
    options.flag("--save", save_, "Add the failing input to the problem as a test");
    problem_.declare_subtasks(options, "Only inputs that satisfy this subtask");
  }

  ExitStatus run(const Context& context) const override {
    Console& console = context.console;
    const Problem problem = problem_.open_whole(context, limits_);
    require_inputs(problem, "stress");
    if (save_) problem_.require_editable(problem, "--save");
    const authoring::StressBudget bounds = bounds_of();
    const auto [generator, recipe] = recipe_of(problem, recipe_);
    authoring::StressSetup setup{generator, validations_of(problem)};

    GradingEnvironment environment(context);
    grading::JuryPrograms jury = environment.jury_for(problem);
    const Program submission = submission_.program(context);
    console.progress().begin("compiling " + submission.name(), 1);
    const languages::Compilation compilation =
        environment.compiler().compile(jury.read_submission(submission));
    if (!compilation.executable) {
      throw UsageError(
          fmt::format("{} does not compile:\n{}", submission.name(), trim(compilation.log)));
    }
    grading::TestSet tests{.time_limit = problem.limits.time};
    if (problem.limits.derivation || save_) tests = environment.tests_of(jury);
    setup.time_limit = tests.time_limit;
    authoring::StressRunner bench(jury, std::move(setup), *compilation.executable,
                                  console.progress());
    auto [result, input] = authoring::stress(jury, bench, recipe, bounds, console.progress());
    result.submission = submission.name();

    std::string not_saved;
    if (save_ && result.failure && is_new(input, tests, console)) {
      try {
        result.saved = formats::add_stored_test(problem, input.open()->get(),
                                                result.failure->subtasks, problem_.subtasks);
      } catch (const UsageError& error) {
        not_saved = error.what();
      }
    }
    console.present_or_summarize(result);
    if (not_saved.empty()) return result.failure ? ExitStatus::answer_is_no : ExitStatus::success;
    log_error("the input was not saved: " + not_saved);
    return ExitStatus::bad_usage;
  }

 private:
  /// Returns the alternative validations, of which a generated input must pass at least one. With
  /// --save or --subtask, only subtasks' validations qualify. Subtasks are listed in reverse, since
  /// the last subtask is the most likely to accept an input.
  std::vector<std::vector<ValidatorCall>> validations_of(const Problem& problem) const {
    std::vector<std::vector<ValidatorCall>> validations;
    if (problem_.subtasks.empty() && !save_) validations.push_back(problem.validation);
    const std::vector<Subtask> subtasks = problem_.subtasks.empty()
                                              ? problem.subtasks
                                              : only_subtasks(problem, problem_.subtasks).subtasks;
    for (const Subtask& subtask : std::views::reverse(subtasks))
      validations.push_back(subtask.validation);
    return validations;
  }

  /// Returns the search limits. If only one of --count and --duration is given, the other gets a
  /// very large default so that it does not end the search early.
  authoring::StressBudget bounds_of() const {
    if (count_ == 0) throw UsageError("--count must be at least 1");
    return {.seed = seed_.value_or(1),
            .count = count_.value_or(duration_ ? count_within_duration : default_count),
            .searching = duration_.value_or(count_ ? duration_for_count : default_duration),
            .shrinking = duration_.value_or(2 * default_duration)};
  }

  ProblemOptions problem_;
  SubmissionOptions submission_;
  LimitOptions limits_;
  std::optional<std::uint64_t> count_;
  std::optional<Duration> duration_;
  std::optional<std::uint64_t> seed_;
  std::string recipe_;
  bool save_ = false;
};

}  // namespace

std::unique_ptr<Command> stress_command() { return std::make_unique<StressCommand>(); }

}  // namespace arbitro::cli
