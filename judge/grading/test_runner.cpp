#include "grading/test_runner.hpp"

#include <map>
#include <mutex>
#include <optional>

#include "base/os/parallel.hpp"
#include "scoring/schedule.hpp"

namespace arbitro::grading {
namespace {

/// Implements run_tests(). A "position" is an index into Schedule::order(), not a test index.
class TestRunner {
 public:
  TestRunner(const Problem& problem, bool all_tests, const JudgeTest& judge, Progress& progress,
             std::stop_token stop)
      : problem_(problem),
        all_tests_(all_tests),
        judge_(judge),
        progress_(progress),
        stop_(std::move(stop)),
        schedule_(problem, all_tests),
        results_(problem.tests.size()) {}

  std::vector<TestResult> run(std::size_t threads) {
    const std::stop_callback on_stop(stop_, [this] {
      const std::scoped_lock lock(mutex_);
      for (auto& [position, source] : running_) source.request_stop();
    });
    // This loop usually runs once. It repeats only if a judge error caused later tests to be
    // skipped, and the test with the error then turned out not to be needed.
    for (auto missing = missing_positions(); !missing.empty(); missing = missing_positions()) {
      parallel_for(missing.size(), threads, [&](std::size_t index) { run_one(missing[index]); });
    }
    std::vector<TestResult> results(results_.size());
    for (std::size_t position = 0; position < results.size(); ++position) {
      const std::size_t test = schedule_.order()[position];
      if (counts(position)) results[test] = std::move(*results_[position]);
      results[test].name = problem_.tests[test].name;
      results[test].is_public = problem_.tests[test].is_public;
      results[test].has_full_feedback = problem_.tests[test].full_feedback;
    }
    return results;
  }

 private:
  bool counts(std::size_t position) const {
    const std::vector<std::size_t>& order = schedule_.order();
    for (const std::size_t error : judge_errors_) {
      if (error < position && schedule_.is_wanted_in_order(order[error])) return false;
    }
    return schedule_.is_wanted(order[position]);
  }

  std::vector<std::size_t> missing_positions() const {
    std::vector<std::size_t> missing;
    for (std::size_t position = 0; position < results_.size(); ++position) {
      if (!results_[position] && counts(position)) missing.push_back(position);
    }
    return missing;
  }

  void run_one(std::size_t position) {
    std::unique_lock lock(mutex_);
    if (stop_.stop_requested()) throw Cancelled();
    std::optional<TestResult> result;
    if (counts(position)) {
      const std::stop_token stop = running_[position].get_token();
      lock.unlock();
      try {
        result = judge_(schedule_.order()[position], stop);
      } catch (const Cancelled&) {
        if (!stop.stop_requested()) throw;
      }
      lock.lock();
      running_.erase(position);
    }
    progress_.step(result && counts(position) ? result->judgement.verdict : Verdict::SKIP);
    if (!result) return;
    if (result->judgement.verdict == Verdict::JE && !all_tests_) judge_errors_.push_back(position);
    schedule_.record(schedule_.order()[position], result->judgement);
    results_[position] = std::move(result);
    for (auto& [other, source] : running_) {
      if (!counts(other)) source.request_stop();
    }
  }

  const Problem& problem_;
  bool all_tests_;
  const JudgeTest& judge_;
  Progress& progress_;
  std::stop_token stop_;
  std::mutex mutex_;
  scoring::Schedule schedule_;
  std::vector<std::optional<TestResult>> results_;
  std::vector<std::size_t> judge_errors_;
  std::map<std::size_t, std::stop_source> running_;
};

}  // namespace

std::vector<TestResult> run_tests(const Problem& problem, bool all_tests, std::size_t threads,
                                  const JudgeTest& judge, Progress& progress,
                                  const std::stop_token& stop) {
  return TestRunner(problem, all_tests, judge, progress, stop).run(threads);
}

}  // namespace arbitro::grading
