#include "cli/context.hpp"

#include "base/archive/zip_reader.hpp"
#include "cli/locations.hpp"
#include "formats/package.hpp"
#include "report/text/report.hpp"

namespace arbitro::cli {

Problem Context::open(const std::string& argument) const {
  Problem problem = formats::open_problem(argument, bundle_folder(), unpacker);
  problem.limits.time = options.time_limit.value_or(problem.limits.time);
  if (options.time_limit) problem.limits.derivation.reset();
  problem.limits.memory = options.memory_limit.value_or(problem.limits.memory);
  return problem;
}

std::vector<Problem> Context::open_all() const {
  std::vector<Problem> problems;
  std::vector<Diagnostic> mistakes;
  for (const std::string& argument : options.problems) {
    try {
      problems.push_back(open(argument));
    } catch (const PackageError& error) {
      mistakes.insert(mistakes.end(), error.diagnostics().begin(), error.diagnostics().end());
    }
  }
  if (!mistakes.empty()) throw PackageError(mistakes);
  return problems;
}

Problem Context::open_selection() const {
  Problem problem = open(options.problem);
  console.warn(problem.warnings);
  if (options.subtasks.empty()) return problem;
  return only_subtasks(problem, options.subtasks);
}

void Context::require_own_folder(const Problem& problem, const std::string& option) const {
  if (is_foreign(problem) || is_zip(options.problem)) {
    throw UsageError(option +
                     " writes to the package, so that must be a folder in Arbitro's own format");
  }
}

Path Context::unpacked(const Path& path) const {
  if (!is_zip(path)) return path;
  Path folder = unpacker.unpack(path);
  while (const auto inner = sole_subfolder(folder)) folder = *inner;
  return folder;
}

Program Context::submission() const {
  Program program{.language = options.language};
  for (const std::string& file : options.files) program.files.push_back(unpacked(file));
  program.title = own_name(options.files[0]);
  return program;
}

ExitStatus Context::conclude(const Report& report) const {
  if (options.json) {
    console.print(report::to_json(report));
  } else if (options.verbosity == Verbosity::quiet) {
    console.print(report::summary_of(report, console.palette()));
  } else {
    console.print(
        report::to_text(report, console.palette(), options.verbosity == Verbosity::verbose));
  }
  return status_of(report.verdict);
}

ExitStatus status_of(Verdict verdict) {
  if (verdict == Verdict::JE) return ExitStatus::fault;
  return verdict == Verdict::AC ? ExitStatus::success : ExitStatus::answer_is_no;
}

}  // namespace arbitro::cli
