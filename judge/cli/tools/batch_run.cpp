#include "cli/tools/batch_run.hpp"

#include <unistd.h>

#include "base/os/parallel.hpp"
#include "cli/failure.hpp"
#include "cli/locations.hpp"
#include "formats/package.hpp"

namespace arbitro::cli {
namespace {

/// A package of a batch. It has its own Unpacker, so that a zip's files are removed with it.
struct BatchPackage {
  explicit BatchPackage(Interruption& interruption)
      : remove_zip(interruption, [this] { unpacker.clear(); }) {}

  Unpacker unpacker;
  Interruption::CleanUp remove_zip;
  std::optional<batch::ReadyProblem> ready;
};

}  // namespace

BatchRun::BatchRun(const Context& context, GradingEnvironment& environment, BatchOptions options,
                   int input, batch::ResultFile* results)
    : context_(context),
      environment_(environment),
      options_(std::move(options)),
      results_(results),
      grader_(environment.compiler(),
              {.prepare_package = [this](const std::string& name) { return prepare_package(name); },
               .library = library_folders(),
               .cache_bound = cache_bound(),
               .all_tests = options_.all_tests,
               .stop = stop_.get_token()}),
      input_(input, batch::max_job_size, environment.engine().store()) {}

ExitStatus BatchRun::run() {
  const Interruption::CleanUp on_interruption(context_.interruption, [this] { close_output(); });
  const std::size_t threads = environment_.engine().useful_threads();
  parallel_for(threads, threads, [this](std::size_t /*thread*/) {
    try {
      while (const std::optional<batch::Line> line = next_line()) answer(*line);
    } catch (...) {
      stop_for_current_exception();
    }
  });
  if (failure_) std::rethrow_exception(failure_);
  if (results_ != nullptr) totals_.stale = results_->unclaimed_count();
  return status_;
}

std::shared_ptr<batch::ReadyProblem> BatchRun::prepare_package(const std::string& name) {
  const auto package = std::make_shared<BatchPackage>(context_.interruption);
  package->unpacker.set_encoding(context_.unpacker.encoding());
  Problem problem =
      formats::open_problem(name, bundle_folder(), package->unpacker, options_.link_root);
  context_.console.warn(problem.warnings);
  if (problem.type == TaskType::output_only)
    throw UsageError(problem.name + " takes outputs, not a program; grade them with 'grade'");
  batch::ReadyProblem& ready =
      package->ready.emplace(environment_.with_listed_cases(std::move(problem)),
                             environment_.compiler(), library_folders());
  ready.tests = environment_.tests_of(ready.jury);
  context_.console.finish_progress();
  return {package, &ready};
}

std::optional<batch::Line> BatchRun::next_line() {
  const std::scoped_lock lock(input_mutex_);
  return input_.next(stop_.get_token());
}

void BatchRun::answer(const batch::Line& line) {
  std::string result;
  ExitStatus status = ExitStatus::success;
  try {
    if (line.is_too_long) {
      throw UsageError("the line is longer than the limit of " + format_bytes(batch::max_job_size) +
                       "; put large tests in a package");
    }
    const batch::Job job = batch::read_job(line.text);
    const Digest digest =
        results_ == nullptr ? ""
                            : digest_of(digest_of(line.text) + (options_.all_tests ? " all" : ""));
    if (const std::optional<Report> report = grade(job, digest)) {
      result = batch::report_line(job.id, digest, *report);
      if (report->verdict == Verdict::JE) status = ExitStatus::fault;
    }
  } catch (const Cancelled&) {
    throw;
  } catch (const std::exception&) {
    const auto [failure, kind] = classify_current_exception();
    record(batch::error_line(batch::id_in(line.text), line.number, failure), totals_.errors,
           kind == ExitStatus::fault ? kind : ExitStatus::answer_is_no);
    return;
  }
  record(result, result.empty() ? totals_.resumed : totals_.graded, status);
}

std::optional<Report> BatchRun::grade(const batch::Job& job, const Digest& digest) {
  return grader_.grade(job, [&](const Digest& revision) {
    return results_ != nullptr && results_->claim(digest, revision);
  });
}

void BatchRun::record(const std::string& result, std::size_t& total, ExitStatus status) {
  const std::scoped_lock lock(output_mutex_);
  if (is_interrupted_ || stop_.stop_requested()) throw Cancelled();
  try {
    write_all(results_ != nullptr ? results_->descriptor() : STDOUT_FILENO, result,
              "write a result");
  } catch (const HostFault&) {
    // Nothing may follow a line that was cut short.
    stop_for_current_exception();
    throw;
  }
  ++total;
  status_ = std::max(status_, status);
}

void BatchRun::stop_for_current_exception() {
  // Only the first failure counts, since it makes the other threads fail too.
  if (stop_.request_stop()) failure_ = std::current_exception();
}

void BatchRun::close_output() {
  is_interrupted_ = true;
  // Let a line that is being written end, unless nobody reads it.
  const std::unique_lock lock(output_mutex_,
                              std::chrono::system_clock::now() + std::chrono::seconds(1));
}

}  // namespace arbitro::cli
