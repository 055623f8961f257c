#include "grading/outputs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "grading/grader.hpp"
#include "grading/notes.hpp"
#include "grading/test_runner.hpp"
#include "scoring/points_rule.hpp"
#include "scoring/scored_tests.hpp"

namespace arbitro::grading {
namespace {

/// Returns the file names that an output for `test` may have, in lower case and without folders.
std::vector<std::string> output_names(const std::string& test) {
  const std::string base = lower_case(test.substr(test.rfind('/') + 1));
  std::vector<std::string> names{base + ".out", base + ".ans", base + ".txt",
                                 "output_" + base + ".txt", "output" + base + ".txt"};
  if (base.find_first_not_of("0123456789") == std::string::npos) {
    const std::size_t zeros = std::min(base.find_first_not_of('0'), base.size() - 1);
    if (zeros > 0) names.push_back("output" + base.substr(zeros) + ".txt");
  }
  return names;
}

void note_missing_outputs(const std::vector<bool>& is_scored, const OutputFiles& outputs,
                          Report& report) {
  std::vector<std::string> missing;
  for (std::size_t test = 0; test < is_scored.size(); ++test) {
    if (is_scored[test] && outputs.of_test[test].empty())
      missing.push_back(report.tests[test].name);
  }
  if (!missing.empty())
    add_note(report, printable("There is no output for: " + join_some(missing)));
}

}  // namespace

OutputNames::OutputNames(const Problem& problem) : problem_(problem) {
  for (std::size_t test = 0; test < problem.tests.size(); ++test) {
    for (const std::string& name : output_names(problem.tests[test].name))
      named_[name].push_back(test);
  }
}

std::optional<std::size_t> OutputNames::test_for(const Path& file) const {
  const auto found = named_.find(lower_case(file.filename().native()));
  if (found == named_.end()) return std::nullopt;
  if (found->second.size() == 1) return found->second[0];
  // Tests in different groups can have the same base name. The file's folder then decides.
  for (const std::size_t test : found->second) {
    const Path name = problem_.tests[test].name;
    const bool in_its_folder =
        ("/" + file.parent_path().string()).ends_with("/" + name.parent_path().string());
    if (name.has_parent_path() ? in_its_folder : name == file.stem()) return test;
  }
  return std::nullopt;
}

OutputFiles match_outputs(const Problem& problem, const std::vector<Path>& places) {
  const OutputNames names(problem);
  std::vector<Path> files;
  for (const Path& place : places) {
    if (std::error_code ignored; !is_directory(place, ignored)) {
      open_regular_file(place);
      files.push_back(place);
      continue;
    }
    for (const Path& name : files_beneath(place, 4 * max_tests)) files.push_back(place / name);
  }
  OutputFiles outputs{std::vector<Path>(problem.tests.size())};
  const auto is_plainly_output = [](const Path& file) {
    return lower_case(file.extension().native()) == ".out";
  };
  for (const Path& file : files) {
    const auto test = names.test_for(file);
    if (!test) {
      if (lower_case(file.extension().native()) != ".in")
        outputs.unclaimed.push_back(display_name(file));
      continue;
    }
    // Prefer an .out file, because outputs are often written beside the answer files that `arbitro
    // generate` left.
    Path& chosen = outputs.of_test[*test];
    if (!chosen.empty() && is_plainly_output(chosen) == is_plainly_output(file)) {
      throw UsageError(fmt::format("both {} and {} are outputs for test {}; keep one",
                                   display_name(chosen), display_name(file),
                                   problem.tests[*test].name));
    }
    if (chosen.empty() || is_plainly_output(file)) chosen = file;
  }
  // If any test has an .out file, the .ans files are the problem's expected answers, and must not
  // be graded in place of missing outputs.
  if (std::ranges::any_of(outputs.of_test, is_plainly_output)) {
    for (Path& file : outputs.of_test) {
      if (lower_case(file.extension().native()) == ".ans") file.clear();
    }
  }
  return outputs;
}

engine::File open_output_file(const JuryPrograms& jury, const TestData& test, const Path& output) {
  const Problem& problem = jury.problem();
  engine::File file(open_regular_file(output));
  const std::string start = file.read(2);
  const bool is_exact =
      !problem.checker && checking_of(problem, test).comparison.kind == Comparison::Kind::exact;
  if (problem.type != TaskType::output_only || (start != "\xFF\xFE" && start != "\xFE\xFF") ||
      is_exact || file.size() > 4 * problem.limits.output) {
    return file;
  }
  return jury.engine().store().uncached_file(clean_text(file.read(file.size())));
}

Judgement check_output_file(JuryPrograms& jury, const TestData& test, const Path& output,
                            const std::stop_token& stop) {
  const engine::File file = open_output_file(jury, test, output);
  if (const Bytes limit = jury.problem().limits.output; file.size() > limit) {
    return {Verdict::OLE, 0, "the output is larger than the limit of " + format_bytes(limit)};
  }
  return scoring::apply_points_rule(
      jury.check(test, file, {}, engine::Caching::bypass, stop).judgement,
      points_rule_of(jury.problem(), test));
}

Report grade_outputs(JuryPrograms& jury, const TestSet& tests, const std::string& submission,
                     const OutputFiles& outputs, bool all_tests, Progress& progress,
                     const std::stop_token& stop) {
  const Problem& problem = jury.problem();
  Report report = blank_report(jury, tests, submission);
  const auto judge = [&](std::size_t index, const std::stop_token& unwanted) -> TestResult {
    const Path& file = outputs.of_test[index];
    std::error_code ignored;
    // Do not follow symbolic links: a link could point to the test's expected answer.
    if (is_regular_file(symlink_status(file, ignored))) {
      return {.judgement = check_output_file(jury, tests.tests[index], file, unwanted)};
    }
    const std::string why = file.empty() ? problem.tests[index].name + ".out is missing"
                                         : file.filename().string() + " is not a regular file";
    return {.judgement = {Verdict::WA, 0, printable(why)}};
  };
  progress.begin("checking", tests.tests.size());
  report.tests =
      run_tests(problem, all_tests, jury.engine().useful_threads(), judge, progress, stop);
  score_report(jury, all_tests, report);
  const std::vector<bool> is_scored = scoring::scored_tests(problem);
  if (problem.type == TaskType::output_only && !problem.grouping)
    scoring::ignore_unscored_failures(is_scored, report);
  note_missing_outputs(is_scored, outputs, report);
  if (!outputs.unclaimed.empty() && !problem.whole) {
    add_note(
        report,
        printable(fmt::format(
            "Not the output of any test: {}. Name each output after its input, such as {}.out",
            join_some(outputs.unclaimed), Path(problem.tests.back().name).filename().string())));
  }
  return report;
}

}  // namespace arbitro::grading
