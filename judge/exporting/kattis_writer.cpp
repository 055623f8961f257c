// Writes a Kattis package: version 2025-09, or the legacy version with DOMjudge's files.

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "exporting/graders.hpp"
#include "exporting/kattis_data.hpp"
#include "exporting/literals.hpp"
#include "exporting/statement_files.hpp"
#include "exporting/writers.hpp"

namespace arbitro::exporting {
namespace {

/// Returns a UUID that depends only on the problem's names, so a new export replaces the old one.
std::string uuid_of(const Problem& problem) {
  const Digest hex = digest_of(problem.name + "\n" + problem.title);
  return fmt::format("{}-{}-8{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(12, 3),
                     hex.substr(15, 3), hex.substr(18, 12));
}

class KattisWriter {
 public:
  KattisWriter(const Plan& plan, PackageFolder& package)
      : plan_(plan),
        problem_(plan.problem),
        package_(package),
        is_legacy_(plan.options.target == Target::domjudge),
        layout_(lay_out_data(plan)) {}

  Placements write() {
    write_output_validator();
    write_input_validators();
    find_common_flags();
    for (const DataFolder& folder : layout_.folders) write_folder(folder);
    write_included_files(plan_, package_);
    copy_attachments(plan_, package_, "attachments");
    const std::map<std::string, std::string> titles = write_kattis_statements(plan_, package_);
    package_.add_text("problem.yaml", is_legacy_ ? legacy_manifest() : manifest(titles));
    if (is_legacy_) write_domjudge_files();
    return write_submissions();
  }

 private:
  void write_output_validator() {
    if (!layout_.adaptation) return;
    const ProgramText text = problem_.interactor ? adapted_interactor(plan_, *layout_.adaptation)
                                                 : adapted_checker(plan_, *layout_.adaptation);
    text.write_into(package_, is_legacy_ ? "output_validators/validator" : "output_validator");
  }

  void write_input_validators() {
    std::set<std::string> taken;
    for (std::size_t index = 0; plan_.includes_validators && index < problem_.validators.size();
         ++index) {
      const Program& validator = problem_.validators[index];
      auto text = adapted_validator(plan_, validator, Protocol::kattis);
      if (!text) continue;
      const std::string stem =
          unused_name(portable_stem(validator.files[0].stem().native()), taken);
      text->rename_entry(stem);
      text->write_as(package_, "input_validators/" + stem);
      validator_names_[index] = stem;
    }
    if (validator_names_.empty())
      plan_.losses.warn("the export has no input validator, and Kattis's tools ask for one");
  }

  /// DOMjudge is sure to pass only the flags in problem.yaml, so those that all tests have go
  /// there.
  void find_common_flags() {
    std::set<std::vector<std::string>> lists;
    for (const DataFolder& folder : layout_.folders) {
      for (const std::size_t test : folder.tests)
        lists.insert(output_validator_arguments(plan_, layout_, folder, test));
    }
    if (is_legacy_ && lists.size() == 1) common_flags_ = *lists.begin();
  }

  /// Returns the line for a setting such as "output_validator", or "" if there are no arguments.
  std::string arguments_line(const std::string& key, const std::vector<std::string>& words) const {
    if (words.empty()) return "";
    if (!is_legacy_) return fmt::format("{}_args: {}\n", key, yaml_list(words));
    if (words_of(join(words, " ")) != words)
      plan_.losses.change("the legacy format cannot pass an argument that is empty or has a space");
    return fmt::format("{}_flags: {}\n", key, yaml_string(join(words, " ")));
  }

  std::string validation_line(const std::vector<ValidatorCall>& calls) const {
    std::set<std::vector<std::string>> lists;
    std::string by_name;
    for (const ValidatorCall& call : calls) {
      if (!validator_names_.contains(call.validator)) continue;
      lists.insert(call.arguments);
      by_name +=
          fmt::format("  {}: {}\n", validator_names_.at(call.validator), yaml_list(call.arguments));
    }
    if (lists.size() > 1 && !is_legacy_) return "input_validator_args:\n" + by_name;
    return lists.empty() ? "" : arguments_line("input_validator", *lists.begin());
  }

  std::string test_name(std::size_t test) const {
    const std::string base = portable_stem(Path(problem_.tests[test].name).filename().native());
    return fmt::format("{:0{}}-{}", test + 1, std::to_string(problem_.tests.size()).size(), base);
  }

  void write_data_file(const std::string& name, const engine::File& file, const std::string& key) {
    const auto [first, is_new] = first_copies_.emplace(key, name);
    if (is_new) {
      package_.add_file(name, file);
    } else {
      package_.add_link(name, first->second);
    }
  }

  void write_test(const DataFolder& folder, std::size_t index, std::string settings) {
    const Test& test = problem_.tests[index];
    const grading::TestData& data = plan_.tests.tests[index];
    const std::string base = fmt::format("data/{}/{}", folder.path, test_name(index));
    const std::string key = test.duplicate_key.empty() ? std::to_string(index) : test.duplicate_key;
    write_data_file(base + ".in", data.input, key + ".in");
    write_data_file(base + ".ans", data.answer, key + ".ans");
    for (const auto& [name, file] : data.files)
      package_.add_file(Path(base + ".files") / name, file);
    if (!test.arguments.empty()) settings += "args: " + yaml_list(test.arguments) + "\n";
    for (const auto& [word, extension, text] :
         {std::tuple("hint", ".hint", test.hint), {"description", ".desc", test.description}}) {
      if (text.empty()) continue;
      if (is_legacy_) package_.add_text(base + extension, text + "\n");
      settings += fmt::format("{}: {}\n", word, yaml_string(text));
    }
    if (!is_legacy_ && !settings.empty()) package_.add_text(base + ".yaml", settings);
    if (folder.path == "sample") write_interaction(base, data);
  }

  /// Shows an interactive sample as the dialogue of a correct solution, and not as its secret
  /// input.
  void write_interaction(const std::string& base, const grading::TestData& data) {
    const auto right = std::ranges::find(
        plan_.solutions, Verdict::AC, [](const GradedSolution& one) { return one.report.verdict; });
    if (!problem_.interactor || right == plan_.solutions.end()) return;
    const grading::Attempt run =
        grading::attempt(plan_.jury, plan_.jury.judged_executable(*right->program), data,
                         {.time_limit = plan_.tests.time_limit, .transcribed = true});
    std::string text;
    for (std::string line : split(run.transcript, '\n'))
      text += (line == "---" ? line : line.erase(1, 1)) + "\n";
    if (text.empty()) return;
    package_.add_text(base + ".interaction", text);
    if (is_legacy_) return;
    // BAPCtools wants a sample that is shown in another form to say what is downloaded.
    package_.add_file(base + ".in.download", data.input);
    package_.add_file(base + ".ans.download", data.answer);
  }

  void write_folder(const DataFolder& folder) {
    const auto line_of = [&](std::size_t test) {
      return common_flags_.empty()
                 ? arguments_line("output_validator",
                                  output_validator_arguments(plan_, layout_, folder, test))
                 : "";
    };
    const bool is_uniform = std::ranges::all_of(
        folder.tests, [&](std::size_t test) { return line_of(test) == line_of(folder.tests[0]); });
    if (!is_uniform && is_legacy_)
      plan_.losses.change("the legacy format cannot judge the tests of " + folder.path +
                          " in different ways");
    std::string settings = folder.scoring + validation_line(folder.validation);
    if (!folder.tests.empty() && (is_uniform || is_legacy_))
      settings += line_of(folder.tests.back());
    if (!settings.empty()) {
      package_.add_text(
          Path("data") / folder.path / (is_legacy_ ? "testdata.yaml" : "test_group.yaml"),
          settings);
    }
    for (const std::size_t test : folder.tests)
      write_test(folder, test, is_uniform ? "" : line_of(test));
  }

  std::string common_limits() const {
    const Limits& limits = problem_.limits;
    std::string text = fmt::format("  memory: {}\n  output: {}\n", in_mebibytes(limits.memory),
                                   in_mebibytes(limits.output));
    if (limits.source) text += fmt::format("  code: {}\n", *limits.source / kibibyte);
    if (problem_.passes > 1) text += fmt::format("  validation_passes: {}\n", problem_.passes);
    return text;
  }

  std::string manifest(const std::map<std::string, std::string>& titles) const {
    std::vector<std::string> types{layout_.is_scoring ? "scoring" : "pass-fail"};
    if (problem_.interactor) types.emplace_back("interactive");
    if (problem_.passes > 1) types.emplace_back("multi-pass");
    if (problem_.type == TaskType::output_only) types.emplace_back("submit-answer");
    std::string text = fmt::format("problem_format_version: 2025-09\ntype: {}\nname:\n",
                                   types.size() == 1 ? types[0] : "[" + join(types, ", ") + "]");
    for (const auto& [language, title] : titles)
      text += fmt::format("  {}: {}\n", yaml_string(language), yaml_string(title));
    const Duration time = plan_.tests.time_limit;
    text +=
        fmt::format("uuid: {}\nlimits:\n  time_limit: {}\n", uuid_of(problem_), in_seconds(time));
    if (time % std::chrono::seconds(1) != Duration::zero())
      text += fmt::format("  time_resolution: {}\n", in_seconds(time));
    // The limit is the setter's, so the format's tools must not refuse it for its margins.
    text +=
        "  time_multipliers: {ac_to_time_limit: 1.0, time_limit_to_tle: 1.0}\n" + common_limits();
    std::set<std::string> codes;
    for (const std::string& word : problem_.languages) codes.insert(kattis_language(plan_, word));
    if (!codes.empty()) text += "languages: " + yaml_list({codes.begin(), codes.end()}) + "\n";
    return text + "allow_file_writing: true\n";
  }

  std::string legacy_manifest() const {
    std::string validation = layout_.adaptation ? "custom" : "default";
    if (problem_.interactor) validation += " interactive";
    if (problem_.passes > 1) validation += " multi-pass";
    if (layout_.checker_scores) validation += " score";
    std::string text = fmt::format("name: {}\nuuid: {}\nvalidation: {}\n",
                                   yaml_string(problem_.title), uuid_of(problem_), validation);
    text += arguments_line("validator", common_flags_);
    if (layout_.is_scoring) text += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
    return text + "limits:\n" + common_limits();
  }

  void write_domjudge_files() {
    const std::string seconds = in_seconds(plan_.tests.time_limit);
    package_.add_text(".timelimit", seconds + "\n");
    package_.add_text("domjudge-problem.ini", "timelimit = " + seconds + "\n");
    if (layout_.is_scoring) {
      plan_.losses.warn(
          layout_.checker_scores
              ? "a DOMjudge contest without scoring would ignore the points, and accept outputs "
                "that earn partial scores"
              : "a DOMjudge contest without scoring would ignore the points",
          "for such a contest, pass --pass-fail");
    }
    if (layout_.checker_scores && (problem_.interactor || problem_.passes > 1)) {
      plan_.losses.change(
          "DOMjudge does not recognise an interactive or multi-pass validator that "
          "gives scores",
          "pass --pass-fail");
    }
    if (!problem_.harnesses.empty())
      plan_.losses.warn("the graders are in include/, which DOMjudge's importer does not read");
    if (!problem_.languages.empty())
      plan_.losses.warn("the legacy format cannot restrict the languages",
                        "do that in the contest");
  }

  /// Returns the verdict of a test in one of the folders, as one of the format's four.
  static Verdict verdict_in(const DataFolder& folder, const TestResult& test) {
    const Verdict verdict = test.judgement.verdict;
    const bool is_rejected = verdict == Verdict::PA && folder.partial == ScoreRule::Partial::reject;
    return is_rejected ? Verdict::WA : to_kattis_verdict(verdict);
  }

  /// In the legacy version, a submission's folder states its final verdict.
  Verdict final_verdict(const Report& report) const {
    Verdict result = Verdict::AC;
    for (const DataFolder& folder : layout_.folders) {
      if (folder.tests.empty() || (layout_.is_scoring && folder.path == "sample")) continue;
      std::size_t passed = 0;
      for (const std::size_t test : folder.tests) {
        const Verdict verdict = verdict_in(folder, report.tests[test]);
        if (verdict == Verdict::AC) ++passed;
        if (result == Verdict::AC) result = verdict;
      }
      if (layout_.is_scoring && passed >= (folder.needs_every_test ? folder.tests.size() : 1))
        return Verdict::AC;
    }
    return result;
  }

  /// In version 2025-09, the folder states the verdicts of all tests.
  std::set<Verdict> verdicts_of(const Report& report) const {
    std::set<Verdict> verdicts;
    for (const DataFolder& folder : layout_.folders) {
      for (const std::size_t test : folder.tests)
        verdicts.insert(verdict_in(folder, report.tests[test]));
    }
    return verdicts;
  }

  std::string submission_folder(const GradedSolution& solution) const {
    std::set<Verdict> failures =
        is_legacy_ ? std::set{final_verdict(solution.report)} : verdicts_of(solution.report);
    failures.erase(Verdict::AC);
    if (failures.empty()) {
      const bool is_full = !layout_.is_scoring || solution.score >= solution.report.max_score;
      return is_full ? "accepted" : "partially_accepted";
    }
    if (failures.size() > 1) return "rejected";
    if (failures.contains(Verdict::TLE)) return "time_limit_exceeded";
    return failures.contains(Verdict::WA) ? "wrong_answer" : "run_time_error";
  }

  Placements write_submissions() {
    Placements placements;
    std::set<std::string> taken;
    std::string rules;
    for (const GradedSolution& solution : plan_.solutions) {
      const Program& program = *solution.program;
      const std::string folder = submission_folder(solution);
      std::string path = "submissions/" + folder + "/";
      std::string keys;
      if (is_folder_of_outputs(problem_, program)) {
        path += unused_name(portable_name(own_name(program.files[0])), taken);
        copy_outputs(plan_, program, package_, [&](std::size_t test) {
          return fmt::format("{}/{}.out", path, test_name(test));
        });
      } else {
        const ProgramText text = read_solution(plan_, program);
        path = text.write_as(package_, path + solution_stem(program, text, taken));
        if (text.language == "python2") keys += "  language: python2\n";
        if (text.files.size() > 1 && text.language.starts_with("python"))
          keys += "  entrypoint: " + yaml_string(text.entry) + "\n";
      }
      if (folder == "partially_accepted") keys += "  permitted: [AC]\n";
      if (layout_.is_scoring) keys += "  score: " + solution.score.rounded(6) + "\n";
      if (!keys.empty()) rules += path.substr(path.find('/') + 1) + ":\n" + keys;
      placements.push_back(path);
    }
    if (!is_legacy_ && !rules.empty()) package_.add_text("submissions/submissions.yaml", rules);
    return placements;
  }

  const Plan& plan_;
  const Problem& problem_;
  PackageFolder& package_;
  bool is_legacy_;
  DataLayout layout_;
  std::map<std::size_t, std::string> validator_names_;  ///< By index in Problem::validators.
  std::vector<std::string> common_flags_;
  std::map<std::string, std::string> first_copies_;  ///< A test in several groups is linked.
};

}  // namespace

Placements write_kattis_package(const Plan& plan, PackageFolder& package) {
  return KattisWriter(plan, package).write();
}

}  // namespace arbitro::exporting
