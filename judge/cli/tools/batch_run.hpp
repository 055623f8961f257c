#pragma once

#include <mutex>
#include <stop_token>

#include "batch/job_grader.hpp"
#include "batch/line_reader.hpp"
#include "batch/result_file.hpp"
#include "batch/results.hpp"
#include "cli/grading_environment.hpp"

namespace arbitro::cli {

struct BatchOptions {
  std::optional<Path> link_root;
  bool all_tests = false;
};

/// One run of `arbitro batch`. Each of its threads reads a line, grades it and writes the result,
/// so no more lines are in memory than there are threads.
class BatchRun {
 public:
  /// Results go to `results`, or to stdout if that is null.
  BatchRun(const Context& context, GradingEnvironment& environment, BatchOptions options, int input,
           batch::ResultFile* results);

  /// Answers every line. Throws only if the input cannot be read or a result cannot be written.
  ExitStatus run();

  const batch::Totals& totals() const { return totals_; }

 private:
  std::shared_ptr<batch::ReadyProblem> prepare_package(const std::string& name);
  std::optional<batch::Line> next_line();
  void answer(const batch::Line& line);
  std::optional<Report> grade(const batch::Job& job, const Digest& digest);
  /// Writes a job's result, which is empty if it had one already, and counts it in `total`.
  void record(const std::string& result, std::size_t& total, ExitStatus status);
  void stop_for_current_exception();
  void close_output();

  const Context& context_;
  GradingEnvironment& environment_;
  BatchOptions options_;
  batch::ResultFile* results_;
  std::stop_source stop_;
  std::exception_ptr failure_;  ///< What stopped the whole batch.
  batch::JobGrader grader_;
  std::mutex input_mutex_;
  batch::LineReader input_;
  std::timed_mutex output_mutex_;  ///< Guards the output, `totals_` and `status_`.
  std::atomic<bool> is_interrupted_ = false;
  batch::Totals totals_;
  ExitStatus status_ = ExitStatus::success;
};

}  // namespace arbitro::cli
