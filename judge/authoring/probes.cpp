#include "authoring/probes.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/bounds.hpp"
#include "authoring/inclusions.hpp"
#include "authoring/program_probes.hpp"
#include "authoring/time_expectations.hpp"
#include "base/text/text.hpp"
#include "model/test_strength.hpp"

namespace arbitro::authoring {
namespace {

/// Returns a key that covers everything the solution and the checker receive for this test. Tests
/// with equal keys are duplicates.
std::string contents_of(const Problem& problem, const grading::TestData& test) {
  std::vector<std::string> parts{grading::input_digest(test), test.answer.digest(),
                                 join(test.declared->arguments, " "),
                                 join(grading::checking_of(problem, test).arguments, " ")};
  for (const auto& [name, file] : test.files) parts.push_back(name + " " + file.digest());
  return join(parts, "\n");
}

/// Reports duplicate tests. Two subtasks may each need the same input, so two equal tests are
/// reported only if one of them is in every subtask that contains the other.
std::vector<Diagnostic> duplicate_tests(const Problem& problem, const grading::TestSet& set) {
  std::vector<std::vector<std::size_t>> holders(problem.tests.size());
  for (std::size_t index = 0; index < problem.subtasks.size(); ++index) {
    for (const std::size_t test : problem.subtasks[index].tests) holders[test].push_back(index);
  }
  std::map<std::string, std::vector<std::size_t>> originals;
  std::set<std::string> duplicate_keys;
  std::vector<std::string> pairs;
  for (std::size_t index = 0; index < problem.tests.size(); ++index) {
    const Test& test = problem.tests[index];
    if (!test.duplicate_key.empty() && !duplicate_keys.insert(test.duplicate_key).second) continue;
    std::vector<std::size_t>& same = originals[contents_of(problem, set.tests[index])];
    const auto original = std::ranges::find_if(same, [&](std::size_t other) {
      return std::ranges::includes(holders[other], holders[index]) ||
             std::ranges::includes(holders[index], holders[other]);
    });
    if (original == same.end()) {
      same.push_back(index);
    } else {
      pairs.push_back(problem.tests[*original].name + " = " + test.name);
    }
  }
  if (pairs.empty()) return {};
  return {{problem.manifest, 0, "duplicate tests: " + join_some(pairs),
           "remove or change one of each pair"}};
}

std::optional<Diagnostic> closeness_to_limit(grading::JuryPrograms& jury,
                                             const grading::TestSet& set, const Solution& solution,
                                             const Report& report) {
  const Problem& problem = jury.problem();
  const languages::LanguageTable& table = jury.compiler().table();
  const auto limit = std::chrono::round<Duration>(
      set.time_limit * grading::time_multiplier_of(problem, table, table.named(report.language)));
  std::vector<std::pair<Duration, std::size_t>> close;
  for (const std::size_t test : time_expectations_of(problem, solution).in_time) {
    const TestResult& result = report.tests[test];
    if (is_accepted(result.judgement.verdict) && result.measured.cpu * safe_margin > limit)
      close.emplace_back(result.measured.cpu, test);
  }
  std::ranges::sort(close, std::greater());
  for (const auto& [stored, test] : close) {
    // The cached time may have been measured while the machine was busy, so measure again.
    const grading::Attempt again = grading::attempt(
        jury, jury.judged_executable(solution.program), set.tests[test],
        {.time_limit = set.time_limit, .caching = engine::Caching::refresh, .alone = true});
    const Duration time = std::min(stored, again.measured.cpu);
    if (time * safe_margin <= limit) continue;
    return solution.program.origin.diagnose(
        fmt::format("{} is close to the time limit: {} of {} on test {}", report.submission,
                    format_duration(time), format_duration(limit), problem.tests[test].name),
        "run calibrate");
  }
  return std::nullopt;
}

std::vector<Diagnostic> close_solutions(grading::JuryPrograms& jury, const grading::TestSet& set,
                                        const Verification& verification) {
  const Problem& problem = jury.problem();
  // A derived limit already has the margin that the package asks for, so no warning is needed.
  if (problem.limits.derivation || problem.type == TaskType::output_only) return {};
  std::vector<Diagnostic> warnings;
  // Two solutions may have the same name. Both lists are in the same order, so each search
  // continues after the previous match.
  auto rest = problem.solutions.begin();
  for (const auto& [report, surprises] : verification.solutions) {
    const auto solution = std::ranges::find(rest, problem.solutions.end(), report.submission,
                                            [](const Solution& one) { return one.program.name(); });
    rest = solution + 1;
    if (!surprises.empty() || !report.compile.ok) continue;
    if (auto warning = closeness_to_limit(jury, set, *solution, report))
      warnings.push_back(std::move(*warning));
  }
  return warnings;
}

}  // namespace

void probe_package(grading::JuryPrograms& jury, const grading::TestSet& tests,
                   Verification& verification, Progress& progress) {
  const Problem& problem = jury.problem();
  const auto warnings = std::back_inserter(verification.warnings);
  const auto faults = problem.conventions.probe_failures_are_warnings
                          ? warnings
                          : std::back_inserter(verification.faults);
  progress.begin("probing", 1);
  std::ranges::copy(probe_checker(jury, tests), faults);
  try {
    const ValidatorFindings findings = probe_validators(jury, tests);
    std::ranges::copy(findings.faults, faults);
    std::ranges::copy(findings.warnings, warnings);
    std::ranges::copy(unreached_bounds(jury, tests, progress), warnings);
    std::ranges::copy(missing_inclusions(jury, tests, progress), warnings);
  } catch (const PackageError&) {
    // If a validator in another judge's package does not compile, the error is already in
    // `verification.faults`.
    if (verification.faults.empty()) throw;
  }
  std::ranges::copy(duplicate_tests(problem, tests), warnings);
  std::ranges::copy(close_solutions(jury, tests, verification), warnings);
}

}  // namespace arbitro::authoring
