#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "authoring/stress.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "cli/commands.hpp"
#include "cli/judge.hpp"
#include "formats/native/addition.hpp"
#include "report/test_strength.hpp"

namespace arbitro::cli {
namespace {

constexpr std::uint64_t default_count = 1000;
constexpr std::uint64_t count_within_duration = 1'000'000;
constexpr Duration default_duration = std::chrono::seconds(30);
constexpr Duration duration_for_count = std::chrono::hours(1);

/// One that the problem's tests use, with or without its extension, or any file among its programs.
Program generator_named(const Problem& problem, const std::string& name) {
  for (const Test& test : problem.tests) {
    if (test.generator &&
        (test.generator->name() == name || test.generator->files[0].stem() == name))
      return *test.generator;
  }
  std::vector<Path> folders = problem.folders;
  folders.push_back(problem.boundary / "generators");
  for (const Path& folder : folders) {
    if (std::error_code ignored; !name.empty() && exists(folder / name, ignored))
      return {.files = {folder / name}, .origin = {problem.manifest}};
  }
  std::vector<std::string> known = generator_names(problem);
  if (known.empty()) known = file_names_in(folders.back());
  throw UsageError(fmt::format("{} has no generator {}{}", problem.name, quoted_excerpt(name),
                               known.empty() ? "" : "; " + suggest(name, known)));
}

std::pair<Program, authoring::Recipe> recipe_of(const Problem& problem, const std::string& given) {
  if (!given.empty()) {
    const auto words = split_words(given);
    if (!words || words->empty()) throw UsageError("--recipe is blank, or leaves a quote open");
    return {generator_named(problem, words->front()),
            authoring::Recipe({words->begin() + 1, words->end()})};
  }
  if (!problem.stress_generator) {
    throw UsageError(fmt::format(
        "{} has no stress recipe; give one such as --recipe 'GENERATOR {{1..50}} "
        "{{seed}}'{}",
        problem.name, is_foreign(problem) ? "" : ", or under 'stress' in its manifest"));
  }
  try {
    return {*problem.stress_generator, authoring::Recipe(problem.stress_arguments)};
  } catch (const UsageError& error) {
    throw PackageError(problem.stress_generator->origin.diagnose(error.what(), ""));
  }
}

/// An input that is to be saved must satisfy a subtask. The last is the likeliest.
std::vector<std::vector<ValidatorCall>> validations_of(const Problem& problem,
                                                       const Options& options) {
  std::vector<std::vector<ValidatorCall>> validations;
  if (options.subtasks.empty() && !options.save) validations.push_back(problem.validation);
  const std::vector<Subtask> subtasks = options.subtasks.empty()
                                            ? problem.subtasks
                                            : only_subtasks(problem, options.subtasks).subtasks;
  for (const Subtask& subtask : std::views::reverse(subtasks))
    validations.push_back(subtask.validation);
  return validations;
}

/// A bound that is given alone is not cut short by the other's default.
authoring::StressBounds bounds_of(const Options& options) {
  if (options.count == 0) throw UsageError("--count must be at least 1");
  return {
      .seed = options.seed.value_or(1),
      .count = options.count.value_or(options.duration ? count_within_duration : default_count),
      .searching = options.duration.value_or(options.count ? duration_for_count : default_duration),
      .shrinking = options.duration.value_or(2 * default_duration)};
}

/// Warns if it is not.
bool is_new(const engine::File& input, const grading::TestSet& tests, Console& console) {
  const auto same =
      std::ranges::find(tests.tests, digest_of_file(input.open()->get()), grading::input_digest);
  if (same == tests.tests.end()) return true;
  console.warn(
      {{"", 0, "the input was not saved: it is test " + same->declared->name + " already"}});
  return false;
}

}  // namespace

ExitStatus stress_command(Context& context) {
  const Options& options = context.options;
  Console& console = context.console;
  const Problem problem = context.open(options.problem);
  console.warn(problem.warnings);
  if (options.save) context.require_own_folder(problem, "--save");
  const authoring::StressBounds bounds = bounds_of(options);
  const auto [generator, recipe] = recipe_of(problem, options.recipe);
  authoring::StressSetup setup{generator, validations_of(problem, options)};

  Judge judge(context);
  grading::JuryPrograms jury = judge.jury_for(problem);
  const Program submission = context.submission();
  console.progress().begin("compiling " + submission.name(), 1);
  const languages::Compilation compilation =
      judge.compiler().compile(jury.read_submission(submission));
  if (!compilation.executable) {
    throw UsageError(
        fmt::format("{} does not compile:\n{}", submission.name(), trim(compilation.log)));
  }
  grading::TestSet tests{.time_limit = problem.limits.time};
  if (problem.limits.derivation || options.save) tests = judge.tests_of(jury);
  setup.time_limit = tests.time_limit;
  authoring::StressBench bench(jury, std::move(setup), *compilation.executable, console.progress());
  auto [result, input] = authoring::stress(jury, bench, recipe, bounds, console.progress());
  result.submission = submission.name();

  std::string not_saved;
  if (options.save && result.failure && is_new(input, tests, console)) {
    try {
      result.saved = formats::add_stored_test(problem, input.open()->get(),
                                              result.failure->subtasks, options.subtasks);
    } catch (const UsageError& error) {
      not_saved = error.what();
    }
  }
  console.present_or_summarize(result);
  if (not_saved.empty()) return result.failure ? ExitStatus::answer_is_no : ExitStatus::success;
  log_error("the input was not saved: " + not_saved);
  return ExitStatus::bad_usage;
}

}  // namespace arbitro::cli
