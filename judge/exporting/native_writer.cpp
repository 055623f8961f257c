// Writes a package in Arbitro's own format, with every test as a stored file.

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "exporting/adaptation.hpp"
#include "exporting/flat_scoring.hpp"
#include "exporting/graders.hpp"
#include "exporting/literals.hpp"
#include "exporting/statement_files.hpp"
#include "exporting/writers.hpp"
#include "model/wording.hpp"

namespace arbitro::exporting {
namespace {

/// Returns the words as one YAML string that split_words() takes apart again.
std::string command_line(std::vector<std::string> words) {
  for (std::string& word : words) {
    if (word.empty() || word.find_first_of(" \t\n'\"\\") != std::string::npos)
      word = "'" + replace_all(word, "'", R"('"'"')") + "'";
  }
  return yaml_string(join(words, " "));
}

/// Returns the value of `checker` that selects the comparison, or "" if a manifest has none.
std::string built_in_checker(const Comparison& rules) {
  if (rules.kind == Comparison::Kind::exact) return "exact";
  if (rules.kind == Comparison::Kind::lines) return "lines";
  if (rules.ignores_case || rules.spacing != Comparison::Spacing::free ||
      rules.absolute_tolerance != rules.relative_tolerance)
    return "";
  return rules.absolute_tolerance ? fmt::format("{{floats: {}}}", *rules.absolute_tolerance)
                                  : "tokens";
}

class NativeWriter {
 public:
  NativeWriter(const Plan& plan, PackageFolder& package)
      : plan_(plan), problem_(plan.problem), package_(package) {}

  Placements write() {
    add("format", "1");
    add("title", yaml_string(problem_.title));
    write_type();
    write_limits();
    write_judges();
    write_tools();
    write_languages();
    write_subtasks();
    Placements placements = write_solutions();
    package_.add_text("problem.yaml", manifest_);
    return placements;
  }

 private:
  void add(const std::string& key, const std::string& value) {
    manifest_ += fmt::format("{}: {}\n", key, value);
  }

  void add_program(const std::string& key, const std::string& folder, ProgramText text) {
    text.rename_entry(text.files.size() == 1 ? key : "main");
    add(key, Path(text.write_as(package_, folder + "/" + key)).filename().string() +
                 (package_.names().contains(folder + "/" + key + text.extension()) ? "" : "/"));
  }

  void write_type() {
    if (problem_.type == TaskType::interactive) add("type", "interactive");
    if (problem_.type == TaskType::output_only) add("type", "output-only");
    if (problem_.type == TaskType::batch && problem_.passes > 1) add("type", "multi-pass");
    if (problem_.type == TaskType::communication) {
      add("type", "communication");
      add("processes", std::to_string(problem_.processes.count));
      add("process_io", problem_.processes.use_fifos ? "fifos" : "stdio");
    }
    if (problem_.passes > 1) add("passes", std::to_string(problem_.passes));
    const InputOutput& io = problem_.io;
    if (!io.input_file.empty() || !io.output_file.empty()) {
      add("io", fmt::format("{{input: {}, output: {}, or_stdio: {}}}", yaml_string(io.input_file),
                            yaml_string(io.output_file), io.or_stdio));
    }
  }

  void write_limits() {
    const Limits& limits = problem_.limits;
    add("limits",
        fmt::format("{{time: {}s, memory: {}MiB, output: {}}}", in_seconds(plan_.tests.time_limit),
                    in_mebibytes(limits.memory),
                    limits.output % mebibyte == 0
                        ? fmt::format("{}MiB", limits.output / mebibyte)
                        : fmt::format("{}KiB", decimal(Score(limits.output) / kibibyte))));
    if (limits.threads) add("threads", "true");
    if (problem_.ranks_by_speed) add("ranking", "fastest");
    if (!limits.time_multipliers.empty()) manifest_ += "time_multipliers:\n";
    for (const auto& [language, factor] : limits.time_multipliers)
      add("  " + yaml_string(language), fmt::format("{}", factor));
    if (!problem_.compiler_flags.empty()) manifest_ += "compiler_flags:\n";
    for (const auto& [language, flags] : problem_.compiler_flags)
      add("  " + yaml_string(language), command_line(flags));
  }

  /// The programs keep their protocol, so most need no adapter.
  void write_judges() {
    if (problem_.protocol != Protocol::testlib) add("protocol", to_string(problem_.protocol));
    Adaptation adaptation = uniform_adaptation(plan_, problem_.protocol, ScoreRule::Partial::keep);
    if (problem_.checker && problem_.conventions.uses_cms_file_names) {
      for (const auto& [name, text] : read_program(plan_, *problem_.checker).files)
        adaptation.rescores |=
            contains(text, "correct_output.txt") || contains(text, "user_output.txt");
    }
    if (problem_.interactor)
      add_program(interactor_role(problem_), "checkers", adapted_interactor(plan_, adaptation));
    if (problem_.interactor && !problem_.checker) return;
    const std::string built_in =
        problem_.checker ? "" : built_in_checker(uniform_comparison(plan_));
    if (built_in.empty()) {
      add_program("checker", "checkers", adapted_checker(plan_, adaptation));
    } else {
      add("checker", built_in);
    }
  }

  void write_tools() {
    if (plan_.includes_validators && !problem_.validators.empty()) {
      if (auto text = adapted_validator(plan_, problem_.validators[0], problem_.protocol)) {
        add_program("validator", "generators", std::move(*text));
        has_validator_ = true;
      }
      if (problem_.validators.size() > 1)
        plan_.losses.warn("a manifest names one validator, so only the first is exported");
    }
    if (problem_.visualizer)
      add_program("visualizer", "checkers", read_program(plan_, *problem_.visualizer));
    if (problem_.stress_generator) {
      const ProgramText generator = read_program(plan_, *problem_.stress_generator);
      std::vector<std::string> words = problem_.stress_arguments;
      words.insert(words.begin(),
                   Path(generator.write_as(package_, "generators/stress")).filename());
      add("stress", command_line(words));
    }
  }

  void write_languages() {
    graders_ = write_graders(plan_, package_, {"reference", "grader", "solution"});
    if (!graders_.empty()) add("grader", yaml_list(graders_));
    std::vector<std::string> allowed = problem_.languages;
    const languages::LanguageTable& table = plan_.jury.compiler().table();
    std::erase_if(allowed, [&](const std::string& word) {
      return !table.has_known_extension("any." + word) &&
             std::ranges::none_of(table.languages, [&](const languages::Language& language) {
               return language.is_named(word);
             });
    });
    if (!allowed.empty()) add("languages", yaml_list(allowed));
  }

  void write_tests() {
    std::set<std::string> taken;
    for (const std::size_t test : every_test(problem_)) {
      std::string name = problem_.tests[test].name;
      if (name.starts_with("secret/")) name.erase(0, name.find('/') + 1);
      name = unused_name(portable_name(replace_all(name, "/", "-")) + ".in", taken);
      test_names_.push_back(Path(name).stem());
      package_.add_file("testcases/" + name, plan_.tests.tests[test].input);
      package_.add_file("testcases/" + test_names_.back() + ".ans", plan_.tests.tests[test].answer);
    }
  }

  void write_subtask(const Subtask& subtask, const std::string& name, bool states_points) {
    add("  - name", yaml_string(name));
    if (states_points) add("    points", decimal(subtask.points));
    add("    scoring", to_string(subtask.aggregation));
    if (subtask.is_public) add("    public", "true");
    std::vector<std::string> required;
    required.reserve(subtask.prerequisites.size());
    for (const std::size_t other : subtask.prerequisites) required.push_back(subtask_names_[other]);
    if (!required.empty()) add("    requires", yaml_list(required));
    const auto call = std::ranges::find(subtask.validation, 0U, &ValidatorCall::validator);
    if (has_validator_ && call != subtask.validation.end()) {
      std::vector<std::string> arguments = call->arguments;
      // The reader puts the input's name first.
      if (problem_.protocol == Protocol::cms) std::erase(arguments, "input.txt");
      if (!arguments.empty()) add("    validator_args", command_line(arguments));
    }
    manifest_ += "    tests:\n";
    for (const std::size_t test : subtask.tests)
      add("      - file", yaml_string(test_names_[test] + ".in"));
  }

  void write_subtasks() {
    write_tests();
    const std::vector<Subtask>& subtasks = *plan_.subtasks;
    std::set<std::string> taken;
    std::vector<std::size_t> samples = sample_tests(problem_);
    for (const Subtask& subtask : subtasks) {
      const std::string name = replace_all(subtask.name, "/", "-");
      subtask_names_.push_back(unused_name(
          problem_.conventions.has_native_manifest ? name : portable_name(name).substr(0, 60),
          taken));
      for (const std::size_t test : subtask.tests) {
        if (subtask.is_public) std::erase(samples, test);
      }
    }
    // Equal shares of 100, such as thirds, are exact only if they are left unstated.
    const Score share = Score(100) / std::ssize(subtasks);
    const bool has_equal_shares =
        samples.empty() && share.nearest(12) != share &&
        std::ranges::count(subtasks, share, &Subtask::points) == std::ssize(subtasks);
    manifest_ += "\nsubtasks:\n";
    if (!samples.empty()) {
      const auto holder = std::ranges::find_if(subtasks, [&](const Subtask& subtask) {
        return std::ranges::count(subtask.tests, samples[0]) > 0;
      });
      Subtask shown{.is_public = true, .tests = samples};
      if (holder != subtasks.end()) shown.validation = holder->validation;
      write_subtask(shown, unused_name("sample", taken), true);
    }
    for (std::size_t index = 0; index < subtasks.size(); ++index)
      write_subtask(subtasks[index], subtask_names_[index], !has_equal_shares);
  }

  std::string expectation_of(const GradedSolution& solution) const {
    const Report& report = solution.report;
    std::string keys = fmt::format("score: {}", solution.score.rounded(2));
    if (!plan_.options.pass_fail && !problem_.grouping)
      keys = fmt::format("verdict: {}, {}", to_string(report.verdict), keys);
    const languages::LanguageTable& table = plan_.jury.compiler().table();
    if (report.language == "pypy" || !solution.program->language.empty())
      keys += ", language: " + table.named(report.language).id;
    return "{" + keys + "}";
  }

  Placements write_solutions() {
    Placements placements;
    std::set<std::string> taken;
    for (const std::string& name : graders_) taken.insert(lower_case(name));
    if (!plan_.solutions.empty()) manifest_ += "\nsolutions:\n";
    for (const GradedSolution& solution : plan_.solutions) {
      const Program& program = *solution.program;
      std::string path;
      if (is_folder_of_outputs(problem_, program)) {
        path = "reference/" + unused_name(portable_name(own_name(program.files[0])), taken);
        copy_outputs(plan_, program, package_, [&](std::size_t test) {
          return fmt::format("{}/{}.out", path, test_names_[test]);
        });
      } else {
        const ProgramText text = read_solution(plan_, program);
        path = "reference/" + solution_stem(program, text, taken);
        if (problem_.type == TaskType::output_only) {
          // There, a folder would be taken for outputs.
          ProgramText beside = text;
          beside.rename_entry(Path(path).filename());
          beside.write_into(package_, "reference");
          path = "reference/" + beside.entry;
        } else {
          path = text.write_as(package_, path);
        }
      }
      add("  " + yaml_string(Path(path).filename().native()), expectation_of(solution));
      placements.push_back(path);
    }
    return placements;
  }

  const Plan& plan_;
  const Problem& problem_;
  PackageFolder& package_;
  std::string manifest_;
  std::vector<std::string> graders_;
  std::vector<std::string> test_names_;
  std::vector<std::string> subtask_names_;
  bool has_validator_ = false;
};

/// Unit tests are sources, so there is nothing to build or to translate.
Placements copy_unit_tests(const Plan& plan, PackageFolder& package) {
  const Problem& problem = plan.problem;
  if (plan.options.pass_fail) plan.losses.refuse("--pass-fail does not apply to unit tests");
  package.add_copy("problem.yaml", problem.manifest);
  const Path& reference = problem.folders.at(2);
  for (const auto& [name, folder] :
       {std::pair("reference", reference), {"testcases", problem.folders.at(3)}}) {
    if (!is_directory(folder)) continue;
    for (const Path& file : files_beneath(folder, max_tests)) {
      require_within_any(folder / file, problem.link_roots);
      package.add_copy(name / file, folder / file);
    }
  }
  Placements placements;
  for (const GradedSolution& solution : plan.solutions)
    placements.push_back("reference" / solution.program->files[0].lexically_relative(reference));
  return placements;
}

}  // namespace

Placements write_native_package(const Plan& plan, PackageFolder& package) {
  write_native_statements(plan, package);
  copy_attachments(plan, package, "attachments");
  return plan.problem.type == TaskType::unit_tests ? copy_unit_tests(plan, package)
                                                   : NativeWriter(plan, package).write();
}

}  // namespace arbitro::exporting
