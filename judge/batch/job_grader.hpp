// Grades a batch's jobs, in memory and disk space that do not grow with their number.
//
// The most recent packages and compilations are kept in memory. A compiled program also goes into
// the cache on disk, so it is compiled once however far apart its jobs are. Inline tests, outputs
// and interpreted sources never go there. When the cache passes its limit, new jobs wait until
// those in progress have ended, and the cache is then pruned.
#pragma once

#include <atomic>
#include <functional>
#include <shared_mutex>

#include "batch/job.hpp"
#include "batch/recent_values.hpp"
#include "grading/grader.hpp"

namespace arbitro::batch {

/// A problem with all that grading needs. Whoever makes one fills in `tests`.
struct ReadyProblem {
  ReadyProblem(Problem given, languages::Compiler& compiler, const std::vector<Path>& library)
      : problem(std::move(given)), jury(problem, compiler, library, engine::Caching::bypass) {}

  Problem problem;
  grading::JuryPrograms jury;
  grading::TestSet tests;
};

struct JobGraderOptions {
  /// Opens the package that a job names, and builds its tests.
  std::function<std::shared_ptr<ReadyProblem>(const std::string&)> prepare_package;
  std::vector<Path> library;  ///< The folders of the headers that a checker may include.
  Bytes cache_bound = 0;
  bool all_tests = false;
  std::stop_token stop;
};

/// Thread-safe. It should be called from as many threads as the engine finds useful.
class JobGrader {
 public:
  /// Tells whether the job already has a result on this revision of its problem.
  using IsDone = std::function<bool(const Digest& revision)>;

  JobGrader(languages::Compiler& compiler, JobGraderOptions options);

  /// Returns the job's report, or nullopt if `is_done` holds. Throws what `arbitro grade` would.
  std::optional<Report> grade(const Job& job, const IsDone& is_done);

 private:
  std::optional<Report> grade_once(const Job& job, const IsDone& is_done);
  std::optional<Report> grade_on_inline_tests(const Job& job, const IsDone& is_done);
  Report compile_and_run(const Job& job, ReadyProblem& ready, grading::GradeOptions how);
  void keep_cache_within_bound();

  languages::Compiler& compiler_;
  engine::Store& store_;
  JobGraderOptions options_;
  RecentValues<ReadyProblem> packages_;
  RecentValues<languages::Compilation> compilations_;
  /// For the checkers of inline tests. It also keeps a broken one from being compiled for each job.
  RecentValues<Digest> checker_digests_;
  std::atomic<std::size_t> jobs_in_progress_ = 0;
  std::shared_mutex cache_use_;  ///< Jobs share it, and pruning takes it alone.
  Descriptor hold_;              ///< Stops other processes from pruning the cache.
  std::atomic<Bytes> size_to_prune_at_;
};

}  // namespace arbitro::batch
