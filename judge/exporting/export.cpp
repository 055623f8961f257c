#include "exporting/export.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "exporting/target_limits.hpp"
#include "exporting/writers.hpp"
#include "formats/package.hpp"
#include "grading/attempt_folder.hpp"
#include "grading/unit_tests/case_listing.hpp"
#include "scoring/groups.hpp"

namespace arbitro::exporting {
namespace {

Placements write_package(const Plan& plan, PackageFolder& package) {
  if (plan.options.target == Target::arbitro) return write_native_package(plan, package);
  return plan.options.target == Target::cms ? write_cms_package(plan, package)
                                            : write_kattis_package(plan, package);
}

/// Returns why the package's validators do not accept its tests, or "" if they do.
std::string validation_failure(grading::JuryPrograms& jury, grading::TestSet& tests,
                               Progress& progress) {
  try {
    jury.compile_all(jury.usable_validators(), progress);
  } catch (const PackageError& error) {
    return error.diagnostics().at(0).message;
  }
  try {
    tests = grading::build_test_set(jury, progress);
    const std::vector<Diagnostic> errors = grading::invalid_stored_tests(jury, tests, progress);
    return errors.empty() ? "" : errors[0].message;
  } catch (const grading::InvalidTests& error) {
    return error.diagnostics().at(0).message;
  }
}

bool is_same_score(const Report& report, const Score& wanted) {
  return report.verdict != Verdict::JE && report.compile.ok &&
         !scoring::is_clearly_below(report.score, wanted) &&
         !scoring::is_clearly_below(wanted, report.score);
}

/// Grades the solution at `path` in the exported package, and records a loss if its score differs.
Score regrade(const Plan& plan, const GradedSolution& original, grading::JuryPrograms& jury,
              const grading::TestSet& tests, const Path& path) {
  const std::vector<Solution>& listed = jury.problem().solutions;
  const auto found =
      std::ranges::find(listed, path, [](const Solution& one) { return one.program.files[0]; });
  const Program unlisted{.files = {path}};
  const Program& program = found == listed.end() ? unlisted : found->program;
  Report report = grade_listed(jury, tests, program, false, engine::Caching::reuse);
  // A cached time may have been measured while the machine was busy.
  if (!is_same_score(report, original.score))
    report = grade_listed(jury, tests, program, false, engine::Caching::refresh);
  if (is_same_score(report, original.score)) return report.score;
  std::string outcome = fmt::format("{} ({})", report.score.rounded(6), to_string(report.verdict));
  if (!report.compile.ok) outcome += ":\n" + std::string(trim(report.compile.log));
  if (report.verdict == Verdict::JE) outcome += ": " + judge_error_reason(report);
  plan.losses.change(fmt::format("{} scores {}, but on the export it scores {}",
                                 original.program->name(), original.score.rounded(6), outcome),
                     "mend or unlist it");
  return report.score;
}

/// Records a loss if the export scores a junk output higher than the problem does. The listed
/// solutions cannot show that, if none of them is wrong.
void check_junk_output(const Plan& plan, grading::JuryPrograms& jury,
                       const grading::TestSet& tests) {
  if (!plan.problem.checker || plan.problem.interactor || !plan.problem.harnesses.empty() ||
      plan.problem.type == TaskType::output_only)
    return;
  const grading::AttemptFolder folder(jury.engine().store());
  const Program junk{.files = {folder.path() / "junk.c"}};
  replace_file(junk.files[0], "#include <stdio.h>\nint main(void) { puts(\"-1 junk\"); }\n");
  const Report before = grade_listed(plan.jury, plan.tests, junk, false, engine::Caching::reuse);
  const Report after = grade_listed(jury, tests, junk, false, engine::Caching::reuse);
  if (!scoring::is_clearly_below(before.score, after.score)) return;
  plan.losses.change(fmt::format("an output of junk scores {}, but on the export it scores {}",
                                 before.score.rounded(6), after.score.rounded(6)));
}

/// Writes and checks the package. Returns nullopt, with a warning, if its validators do not work.
std::optional<ExportedPackage> try_export(const Plan& plan, Staging& staging, Progress& progress) {
  PackageFolder package = staging.new_folder();
  const Placements placements = write_package(plan, package);
  plan.losses.throw_if_errors();

  Unpacker unused;
  const Problem problem =
      grading::with_listed_cases(formats::open_problem(package.root(), plan.options.bundle, unused),
                                 plan.jury.compiler(), progress);
  grading::JuryPrograms jury(problem, plan.jury.compiler(), plan.jury.library());
  grading::TestSet tests;
  if (const std::string failure = validation_failure(jury, tests, progress); !failure.empty()) {
    plan.losses.warn("the validators are left out, because they fail in the export: " + failure);
    return std::nullopt;
  }
  ExportedPackage result{.problem = plan.problem.name, .test_count = plan.problem.tests.size()};
  progress.begin("checking the export", placements.size());
  for (std::size_t index = 0; index < placements.size(); ++index) {
    const GradedSolution& solution = plan.solutions[index];
    if (!placements[index].empty()) {
      result.solutions.push_back(
          {solution.program->name(), placements[index], solution.score,
           regrade(plan, solution, jury, tests, package.root() / placements[index])});
    }
    progress.step({});
  }
  check_junk_output(plan, jury, tests);
  if (result.solutions.empty())
    plan.losses.warn("there is no solution with which to check the export");
  plan.losses.throw_if_errors();
  if (plan.options.target == Target::cms) add_cms_executable(jury, package);
  // DOMjudge looks for problem.yaml at the top of a zip.
  staging.publish(package, plan.options.target != Target::domjudge);
  result.warnings = plan.losses.warnings();
  return result;
}

}  // namespace

ExportedPackage export_problem(grading::JuryPrograms& jury, const ExportOptions& options,
                               Staging& staging, Progress& progress) {
  const Problem& problem = jury.problem();
  Losses losses(problem.manifest, options.lossy);
  check_settings(problem, options, losses);
  const grading::TestSet tests = grading::build_test_set(jury, progress);
  for (const Diagnostic& difference : grading::checksum_differences(problem, tests, true))
    losses.change(difference.message, difference.remedy);
  Plan plan = make_plan(jury, tests, options, losses, progress);
  check_scoring(plan);
  plan.name = portable_name(problem.name);
  const std::string name = staging.package_name();
  if (options.target == Target::kattis &&
      (lower_case(name) != name ||
       std::ranges::any_of(name, [](char byte) { return !is_letter(byte) && !is_digit(byte); })))
    losses.warn("Kattis's tools need a package name of only a-z and 0-9, unlike '" + name + "'");
  if (problem.limits.derivation) {
    losses.warn("the time limit is fixed at " + format_duration(tests.time_limit) +
                ", which was derived on this machine");
  }
  if (auto result = try_export(plan, staging, progress)) return *result;
  plan.includes_validators = false;
  return try_export(plan, staging, progress).value();
}

}  // namespace arbitro::exporting
