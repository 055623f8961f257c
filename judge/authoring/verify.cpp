#include "authoring/verify.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/expectations.hpp"
#include "authoring/probes.hpp"
#include "authoring/self_tests.hpp"
#include "authoring/stored_answers.hpp"
#include "base/os/parallel.hpp"
#include "base/text/text.hpp"
#include "grading/grader.hpp"
#include "grading/language_preference.hpp"
#include "grading/outputs.hpp"

namespace arbitro::authoring {
namespace {

void append(std::vector<Diagnostic>& to, const std::vector<Diagnostic>& more) {
  to.insert(to.end(), more.begin(), more.end());
}

/// The result of verifying one listed solution.
struct SolutionCheck {
  /// Absent if the solution cannot run on this machine.
  std::optional<Verification::Solution> result;
  std::vector<Diagnostic> warnings;
};

Report report_on(grading::JuryPrograms& jury, const grading::TestSet& set, const Solution& solution,
                 const grading::GradeOptions& options) {
  const Program& program = solution.program;
  Progress silent;
  return is_folder_of_outputs(jury.problem(), program)
             ? grading::grade_outputs(jury, set, program.name(),
                                      grading::match_outputs(jury.problem(), program.files),
                                      options.all_tests, silent)
             : grading::grade(jury, set, program, jury.compile_submission(jury.read(program)),
                              options, silent);
}

void throw_if_judge_error(const Report& report) {
  const std::string reason = judge_error_reason(report);
  if (!reason.empty() || report.verdict == Verdict::JE)
    throw JudgeError(
        fmt::format("with {}{} {}", report.submission, report.fault.empty() ? "" : ",", reason));
}

/// Grades the model solution in the way that it writes the answers: with the same build, and on
/// stdin and stdout if the package allows that.
Verification::Solution try_model_as_prepared(grading::JuryPrograms& jury,
                                             const grading::TestSet& set) {
  Problem lenient = jury.problem();
  lenient.io.or_stdio = lenient.io.or_stdio || lenient.io.model_or_stdio;
  grading::JuryPrograms its_jury(lenient, jury.compiler(), jury.library());
  const Solution& model = lenient.solutions[0];
  Progress silent;
  Report report =
      grading::grade(its_jury, set, model.program,
                     its_jury.compiler().compile(its_jury.read_for_preparation(model.program)),
                     {.caching = engine::Caching::reuse}, silent);
  std::vector<Surprise> surprises = surprises_in(report, model);
  return {std::move(report), std::move(surprises)};
}

/// Describes how the model solution is run to write the answers, where that differs from how a
/// submission is run. Returns an empty string if it does not differ.
std::string how_model_is_prepared(grading::JuryPrograms& jury) {
  const Problem& problem = jury.problem();
  const Program& model = problem.solutions[0].program;
  if (is_folder_of_outputs(problem, model)) return "";
  std::vector<std::string> ways;
  if (jury.read_for_preparation(model).language != jury.read(model).language)
    ways.emplace_back("when built without -DEVAL, as cmsMake builds it; submissions get -DEVAL");
  if (problem.io.model_or_stdio) {
    ways.push_back("on stdin and stdout, as cmsMake runs it; submissions must use " +
                   problem.io.input_file + " and " + problem.io.output_file +
                   ", since task.yaml does not set infile and outfile to \"\"");
  }
  return join(ways, "; or ");
}

SolutionCheck try_solution(grading::JuryPrograms& jury, const grading::TestSet& set,
                           const Solution& solution, bool all_tests) {
  const Problem& problem = jury.problem();
  SolutionCheck check;
  const auto warn = [&](const std::string& message) {
    check.warnings.push_back(
        solution.program.origin.diagnose(solution.program.name() + message, ""));
  };
  if (!is_folder_of_outputs(problem, solution.program)) {
    if (const auto obstacle = jury.why_cannot_run(solution.program)) {
      warn(" was not tried: " + *obstacle);
      return check;
    }
  }
  grading::GradeOptions options{.all_tests = all_tests || needs_all_tests(solution)};
  const auto& derivation = problem.limits.derivation;
  // This solution was run on every test to derive the time limit, so it is within the derived limit
  // by definition. Use the limit of those runs, so that their cached results are reused.
  if (derivation && solution.timed_tests.size() == problem.tests.size())
    options.time_limit = problem.limits.time;
  const auto try_with = [&](engine::Caching caching) {
    options.caching = caching;
    Report report = report_on(jury, set, solution, options);
    std::vector<Surprise> surprises = surprises_in(report, solution);
    return Verification::Solution{std::move(report), std::move(surprises)};
  };
  check.result = try_with(engine::Caching::reuse);
  // A cached time may have been measured while the machine was busy. Run again, so that one slow
  // measurement does not fail the package permanently.
  if (!check.result->surprises.empty() && !options.time_limit)
    check.result = try_with(engine::Caching::refresh);
  const bool model_fails =
      !check.result->surprises.empty() && &solution == problem.solutions.data();
  if (const std::string how = model_fails ? how_model_is_prepared(jury) : ""; !how.empty()) {
    if (auto as_prepared = try_model_as_prepared(jury, set); as_prepared.surprises.empty()) {
      check.result = std::move(as_prepared);
      warn(" gets full marks only " + how);
    }
  }
  const Report& report = check.result->report;
  throw_if_judge_error(report);
  if (!check.result->surprises.empty() && derivation && !options.time_limit &&
      report.group_verdict == Verdict::TLE) {
    options.time_limit = std::chrono::round<Duration>(set.time_limit * derivation->safety_margin);
    if (try_with(engine::Caching::reuse).surprises.empty()) {
      check.result->surprises.clear();
      warn(" gets what it should only with a time limit of " +
           format_duration(*options.time_limit));
    }
  }
  if (solution.expected.expects_partial_score && report.verdict == Verdict::AC &&
      !report.unbounded && report.score == report.max_score) {
    warn(" is filed as partial, but gets full marks");
  }
  // This is only a warning, because an accepted solution, such as a heuristic, may legitimately
  // score less than the maximum.
  if (!solution.expected.may_fail && report.group_verdict == Verdict::AC &&
      report.score < report.max_score && !problem.grouping->lower_is_better &&
      report.verdict != Verdict::AC) {
    warn(fmt::format(" is accepted, but with {} points of {}", report.score.rounded(),
                     report.max_score.rounded()));
  }
  return check;
}

std::vector<SolutionCheck> try_solutions(grading::JuryPrograms& jury, const grading::TestSet& set,
                                         bool all_tests,
                                         const std::vector<RejectedAnswer>& rejected,
                                         Progress& progress) {
  const Problem& problem = jury.problem();
  std::vector<SolutionCheck> checks(problem.solutions.size());
  progress.begin("trying solutions", checks.size());
  try {
    parallel_for(checks.size(), jury.engine().useful_threads(), [&](std::size_t index) {
      checks[index] = try_solution(jury, set, problem.solutions[index], all_tests);
      progress.step({});
    });
  } catch (const JudgeError& error) {
    // A checker may fail on an output that is better than the answer, so name the likely cause.
    if (rejected.empty()) throw;
    throw JudgeError(fmt::format("{}\n{}", error.what(),
                                 to_string(describe_rejection(problem, rejected[0], {}))));
  }
  return checks;
}

Diagnostic missing_solution(const Problem& problem) {
  const std::string message = "no solution is listed, so none was tried";
  if (problem.conventions.has_native_manifest)
    return {problem.manifest, 0, message, "put one in reference/ and list it under 'solutions'"};
  // Bare tests have no manifest, so their warning has no line.
  std::error_code ignored;
  return {problem.manifest, is_regular_file(problem.manifest, ignored) ? 1 : 0, message,
          "add one to the package, or try one with 'arbitro grade'"};
}

std::vector<Diagnostic> omissions(grading::JuryPrograms& jury) {
  const Problem& problem = jury.problem();
  std::vector<Diagnostic> warnings = all_warnings(problem);
  if (problem.conventions.skips_unrunnable_validators) {
    for (const Program& validator : problem.validators) {
      const auto obstacle = jury.why_cannot_run(validator);
      if (obstacle)
        warnings.push_back(validator.origin.diagnose(
            "the validator " + validator.name() + " was not run: " + *obstacle, ""));
    }
  }
  append(warnings, grading::unmet_language_preferences(problem, jury.compiler()));
  if (problem.solutions.empty()) warnings.push_back(missing_solution(problem));
  if (!problem.conventions.expects_checksums) return warnings;
  const bool generates = std::ranges::any_of(
      problem.tests, [](const Test& test) { return test.generator.has_value(); });
  if (generates && !problem.checksums.digests) {
    warnings.push_back({problem.checksums.file, 0, "the generated inputs have no checksums",
                        "run generate with --update-checksums"});
  }
  return warnings;
}

}  // namespace

Verification verify(grading::JuryPrograms& jury, bool all_tests, Progress& progress) {
  const Problem& problem = jury.problem();
  Verification verification{
      .problem = problem.name, .test_count = problem.tests.size(), .warnings = omissions(jury)};
  grading::TestSet set;
  try {
    set = grading::build_test_set(jury, progress);
  } catch (const grading::InvalidTests& error) {
    verification.faults = error.diagnostics();
    return verification;
  }
  if (problem.limits.derivation) verification.derived_time_limit = set.time_limit;
  append(verification.warnings, set.warnings);
  verification.faults = grading::checksum_differences(problem, set, true);
  const std::vector<Diagnostic> invalid = grading::invalid_stored_tests(jury, set, progress);
  append(verification.faults, invalid);
  const std::vector<RejectedAnswer> rejected = rejected_answers(jury, set, progress);
  // The errors of the stored tests may be that a validator does not compile.
  if (invalid.empty()) append(verification.faults, failed_self_tests(jury, set, progress));

  std::vector<SolutionCheck> checks = try_solutions(jury, set, all_tests, rejected, progress);
  std::vector<const Report*> results;
  results.reserve(checks.size());
  for (const SolutionCheck& check : checks)
    results.push_back(check.result ? &check.result->report : nullptr);
  for (const RejectedAnswer& answer : rejected)
    verification.faults.push_back(describe_rejection(problem, answer, results));
  for (SolutionCheck& check : checks) {
    append(verification.warnings, check.warnings);
    if (check.result) verification.solutions.push_back(std::move(*check.result));
  }
  if (!checks.empty() && verification.solutions.empty()) {
    verification.warnings.push_back({problem.manifest, 0,
                                     "no solution can run here, so none was tried",
                                     "install the language of one"});
  }
  if (problem.type != TaskType::unit_tests) probe_package(jury, set, verification, progress);
  return verification;
}

}  // namespace arbitro::authoring
