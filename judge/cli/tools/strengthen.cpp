#include <fmt/core.h>

#include "base/log.hpp"
#include "classroom/site_export.hpp"
#include "cli/grading_environment.hpp"
#include "cli/locations.hpp"
#include "cli/problem_options.hpp"
#include "cli/recipe_option.hpp"
#include "cli/tools/commands.hpp"
#include "cli/tools/new_tests.hpp"
#include "contest/export_layout.hpp"
#include "languages/lexicon_file.hpp"
#include "report/gaps.hpp"

namespace arbitro::cli {
namespace {

constexpr std::uint64_t default_commands = 1000;
constexpr std::uint64_t most_commands = 1'000'000;
constexpr Duration default_strengthening_time = std::chrono::seconds(90);
constexpr std::size_t max_submitted_files = 100'000;

std::vector<Program> exported_submissions(const Path& folder, const std::string& slug,
                                          Unpacker& unpacker) {
  std::vector<Program> programs;
  for (const classroom::Student& student :
       classroom::read_site_export(folder, {slug}, unpacker).students) {
    for (const classroom::HandIn& hand_in : student.hand_ins[0]) {
      const classroom::StudentProgram& submitted = hand_in.programs[0];
      Program& program = programs.emplace_back();
      program.language = submitted.language;
      program.title = hand_in.main_file().display_path;
      for (const classroom::HandedFile& file : submitted.files) program.files.push_back(file.path);
    }
  }
  return programs;
}

/// Returns the submissions in a site's export, or else every source beneath the folder.
std::vector<Program> submissions_in(const Context& context, const std::string& place,
                                    const Problem& problem, const languages::LanguageTable& table) {
  const Path folder = context.unpacked(place);
  if (std::error_code ignored; !is_directory(folder, ignored))
    throw UsageError(fmt::format("--from needs a folder or a zip, and {} is neither", place));
  std::vector<Program> programs;
  if (contest::export_layout::is_export(folder)) {
    programs = exported_submissions(folder, problem.name, context.unpacker);
  } else {
    for (const Path& file : files_beneath(folder, max_submitted_files)) {
      if (table.has_known_extension(file))
        programs.push_back({.files = {folder / file}, .title = file});
    }
  }
  if (programs.empty())
    throw UsageError(fmt::format("{} has no submissions to {}", place, problem.name));
  return programs;
}

class StrengthenCommand final : public Command {
 public:
  std::string example() const override { return "arbitro strengthen castle"; }

  void declare(OptionList& options) override {
    problem_.declare(options);
    limits_.declare(options);
    options.text("--from", "DIR", from_, "Also try these sources, or a contest's export");
    options.flag("--save", save_, "Add tests that close the gaps to the problem");
    options.text("--save-to", "DIR", save_to_, "Write those tests to a folder instead").excludes =
        "--save";
    options.number("--count", count_, "Try at most so many generator commands", 1, most_commands);
    options.parsed("--duration", "TIME", duration_, "Work for at most so long",
                   "a time from 1ms to an hour, such as 30s or 5m", parse_time_limit);
    options.number("--seed", seed_, "The same seed gives the same inputs");
    options.text("--recipe", "COMMAND", recipe_, "In place of the manifest's stress recipe");
  }

  ExitStatus run(const Context& context) const override {
    const Problem problem = problem_.open_whole(context, limits_);
    require_inputs(problem, "strengthen");
    if (problem.type == TaskType::output_only)
      throw UsageError(problem.name + " is output-only, so its inputs are all that there are");
    if (save_) require_savable(problem);
    if (!save_to_.empty()) make_folder(save_to_);

    GradingEnvironment environment(context);
    const languages::LanguageTable& table = environment.compiler().table();
    const strengthening::SearchSettings settings = settings_for(context, problem, table);
    grading::JuryPrograms jury = environment.jury_for(problem);
    const grading::TestSet tests = environment.tests_of(jury);
    auto [report, new_tests] =
        strengthening::find_gaps(jury, tests, languages::read_lexicons(language_files(), table),
                                 settings, context.console.long_job_progress());
    std::string not_saved;
    try {
      if (save_) report.saved = add_new_tests(jury, new_tests);
      if (!save_to_.empty()) report.saved = write_new_tests(save_to_, new_tests);
    } catch (const UsageError& error) {
      not_saved = error.what();
    }
    context.console.present_or_summarize(report);
    if (not_saved.empty())
      return report.gaps.empty() ? ExitStatus::success : ExitStatus::answer_is_no;
    log_error("the tests were not saved: " + not_saved);
    return ExitStatus::bad_usage;
  }

 private:
  void require_savable(const Problem& problem) const {
    try {
      problem_.require_editable(problem, "--save");
    } catch (const UsageError& error) {
      throw UsageError(fmt::format("{}; --save-to DIR writes the tests to a folder", error.what()));
    }
  }

  strengthening::SearchSettings settings_for(const Context& context, const Problem& problem,
                                             const languages::LanguageTable& table) const {
    strengthening::SearchSettings settings{
        .seed = seed_.value_or(1),
        .count = count_.value_or(duration_ ? most_commands : default_commands),
        .duration = duration_.value_or(count_ ? Duration(std::chrono::hours(1))
                                              : default_strengthening_time)};
    if (!from_.empty()) settings.submissions = submissions_in(context, from_, problem, table);
    if (problem.stress_generator || !recipe_.empty()) {
      const auto [generator, recipe] = recipe_of(problem, recipe_);
      settings.recipe = strengthening::GeneratorRecipe{generator, recipe};
    }
    return settings;
  }

  ProblemOptions problem_;
  LimitOptions limits_;
  std::string from_;
  bool save_ = false;
  std::string save_to_;
  std::optional<std::uint64_t> count_;
  std::optional<Duration> duration_;
  std::optional<std::uint64_t> seed_;
  std::string recipe_;
};

}  // namespace

std::unique_ptr<Command> strengthen_command() { return std::make_unique<StrengthenCommand>(); }

}  // namespace arbitro::cli
