#include "authoring/verify.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/archive/zip_reader.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/failure.hpp"
#include "cli/folder_watch.hpp"
#include "cli/grading_environment.hpp"
#include "cli/locations.hpp"
#include "cli/problem_options.hpp"
#include "cli/report_files.hpp"
#include "cli/stage_recorder.hpp"
#include "cli/statement_check.hpp"
#include "formats/package.hpp"
#include "grading/picture.hpp"
#include "report/text/verification.hpp"

namespace arbitro::cli {
namespace {

struct VerifyOptions {
  ProblemListOptions problems;
  bool all_tests = false;
  LimitOptions limits;
  ReportFileOptions report_files;
  bool fresh = false;
  bool strict = false;
  bool watch = false;
};

/// Returns the empty result of a problem that was not verified. `argument` is what the user typed.
Verification stopped_problem(const std::string& argument) {
  return {.problem = argument.empty() ? argument : own_name(argument)};
}

void fail_on_warnings(const Problem& problem, Verification& verification) {
  if (verification.warnings.empty()) return;
  verification.faults.push_back({problem.manifest, 0,
                                 "--strict allows no warnings, and this problem has " +
                                     std::to_string(verification.warnings.size())});
}

/// Verifies the problems in turn. A broken problem is reported, and the others are still verified.
class VerificationRun {
 public:
  VerificationRun(const Context& context, const VerifyOptions& options)
      : context_(context),
        options_(options),
        names_(options.problems.names),
        files_(context, options.report_files, names_),
        progress_(context.console.progress()),
        on_interruption_(context.interruption, [this] { report_interruption(); }) {}

  ExitStatus run() {
    for (const std::string& name : names_) {
      try {
        verify(name);
      } catch (const UsageError&) {
        add_current_exception(name);
      } catch (const PackageError&) {
        add_current_exception(name);
      } catch (const JudgeError&) {
        add_current_exception(name);
      } catch (const languages::MissingToolchain&) {
        add_current_exception(name);
      }
    }
    write_files();
    if (context_.options.json) context_.console.print(report::to_json(results_, failures_));
    return status_;
  }

 private:
  void verify(const std::string& name) {
    progress_.begin("reading the package", 1);
    Problem problem = options_.problems.open_one(context_, name, options_.limits);
    // The sandbox is started only now, so that a broken package is reported even without one.
    if (!environment_) environment_.emplace(context_, options_.fresh);
    problem = environment_->with_listed_cases(std::move(problem));
    grading::JuryPrograms jury = environment_->jury_for(problem);
    report::VerifiedProblem verified{authoring::verify(jury, options_.all_tests, progress_),
                                     problem.title};
    if (problem.conventions.has_native_manifest && !problem.statements.empty()) {
      std::ranges::copy(statement_warnings(context_, problem, environment_),
                        std::back_inserter(verified.verification.warnings));
    }
    if (options_.strict) fail_on_warnings(problem, verified.verification);
    if (files_.has_page()) {
      progress_.begin("drawing", 1);
      grading::Illustration sample = grading::illustrate_sample(jury);
      files_.warn_of_missing_picture(sample.fault);
      verified.picture = std::move(sample.svg);
    }
    const Verification& result = results_.emplace_back(verified.verification);
    if (!result.passed()) status_ = std::max(status_, ExitStatus::answer_is_no);
    keep(std::move(verified));
    const report::Palette& palette = context_.console.palette();
    if (context_.options.verbosity == Verbosity::quiet && result.passed()) {
      print(report::summary_of(result, palette));
    } else {
      print(separator() + report::to_text(result, palette));
    }
  }

  /// Records the exception being handled as the result of the problem `name`. If that is the only
  /// problem and it is not watched, rethrows the exception, so that the command fails as any other
  /// does.
  void add_current_exception(const std::string& name) {
    const auto [failure, status] = classify_current_exception();
    const Verification stopped = stopped_problem(name);
    keep({.verification = stopped, .error = failure.message});
    if (names_.size() == 1 && !options_.watch) {
      write_files();
      throw;
    }
    failures_[results_.size()] = failure;
    std::vector<Diagnostic>& faults = results_.emplace_back(stopped).faults = failure.diagnostics;
    if (faults.empty()) faults.push_back({.message = failure.message});
    status_ = std::max(status_, status);
    print(separator());
    context_.console.finish_progress();
    log_failure(failure);
    const report::Palette& palette = context_.console.palette();
    print(fmt::format("{}: {} (not verified)\n",
                      palette.paint(stopped.problem, report::TextStyle::strong),
                      palette.paint("BROKEN", report::TextStyle::bad)));
  }

  /// Says where the run had got to, and writes the report files up to there. This runs on the
  /// thread that handles signals.
  void report_interruption() {
    const std::scoped_lock lock(mutex_);
    const std::size_t done = verified_.size();
    if (done == names_.size()) return;
    const std::string reason = "stopped while " + progress_.position();
    const std::vector rest(names_.begin() + static_cast<std::ptrdiff_t>(done) + 1, names_.end());
    context_.console.finish_progress();
    log_error(names_[done] + ": " + reason +
              (rest.empty() ? "" : "; not begun: " + join_some(rest)));
    try {
      std::vector<report::VerifiedProblem> listed = verified_;
      for (std::size_t index = done; index < names_.size(); ++index) {
        listed.push_back({.verification = stopped_problem(names_[index]),
                          .error = index == done ? reason : "stopped before it was begun"});
      }
      files_.write(listed);
    } catch (const std::exception& error) {
      log_error(error.what());
    }
  }

  void keep(report::VerifiedProblem verified) {
    const std::scoped_lock lock(mutex_);
    verified_.push_back(std::move(verified));
  }

  void write_files() {
    const std::scoped_lock lock(mutex_);
    files_.write(verified_);
  }

  std::string separator() const { return results_.size() > 1 ? "\n" : ""; }

  void print(const std::string& text) const {
    if (!context_.options.json) context_.console.print(text);
  }

  const Context& context_;
  const VerifyOptions& options_;
  const std::vector<std::string>& names_;
  ReportFiles files_;
  StageRecorder progress_;
  std::vector<Verification> results_;
  std::map<std::size_t, report::Failure> failures_;  ///< By index in `results_`.
  ExitStatus status_ = ExitStatus::success;
  std::mutex mutex_;  ///< Guards `verified_` and the report files.
  std::vector<report::VerifiedProblem> verified_;
  Interruption::CleanUp on_interruption_;
  std::optional<GradingEnvironment> environment_;
};

/// Verifies the problems again whenever a file of theirs changes, until the process is interrupted.
/// Each run has its own environment, so the cache is not locked between runs.
[[noreturn]] void verify_on_each_change(const Context& context, const VerifyOptions& options) {
  const std::vector<std::string>& names = options.problems.names;
  if (std::ranges::any_of(names, [](const std::string& name) { return is_zip(name); }))
    throw UsageError("--watch is for folders; unpack the zip first");
  std::set<Path> folders;
  for (bool is_first = true;; is_first = false) {
    for (const std::string& name : names) {
      try {
        folders.merge(formats::folders_of_package(name, bundle_folder(), context.unpacker,
                                                  options.problems.link_root));
      } catch (const UsageError&) {
        // A folder that has gone may come back, but a name that never was one is a mistake.
        if (is_first) throw;
      }
    }
    // The watch starts before the run, so that a change during the run is noticed too.
    const FolderWatch watch(
        folders, {cache_folder(), options.report_files.html, options.report_files.junit});
    VerificationRun(context, options).run();
    context.console.print_to_stderr("waiting for a change; press Ctrl-C to stop\n");
    std::vector<std::string> changed;
    for (const Path& file : watch.wait_for_change())
      changed.push_back(printable(display_name(file)));
    context.console.print_to_stderr("\nchanged: " + join_some(changed) + "\n");
  }
}

class VerifyCommand final : public Command {
 public:
  std::string example() const override { return "arbitro verify castle park board2tok"; }

  void declare(OptionList& options) override {
    options_.problems.declare(options);
    declare_all_tests(options, options_.all_tests);
    options_.limits.declare(options);
    options_.report_files.declare(options);
    declare_fresh(options, options_.fresh);
    options.flag("--strict", options_.strict, "Fail if there is a warning");
    options.flag("--watch", options_.watch, "Verify again whenever a file changes, until Ctrl-C");
  }

  ExitStatus run(const Context& context) const override {
    if (options_.watch) verify_on_each_change(context, options_);
    return VerificationRun(context, options_).run();
  }

 private:
  VerifyOptions options_;
};

}  // namespace

std::unique_ptr<Command> verify_command() { return std::make_unique<VerifyCommand>(); }

}  // namespace arbitro::cli
