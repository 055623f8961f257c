#include "grading/grader.hpp"

#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "grading/notes.hpp"
#include "grading/test_runner.hpp"
#include "scoring/compute_scores.hpp"
#include "scoring/points_rule.hpp"

namespace arbitro::grading {
namespace {

std::string last_lines(std::string_view errors) {
  constexpr std::size_t most = 400;
  errors = trim(errors);
  if (errors.size() > most) {
    errors = errors.substr(errors.size() - most);
    errors.remove_prefix(errors.find('\n') + 1);
  }
  return printable(errors);
}

/// Runs a solution on individual tests. Tests that the package declares identical (they have the
/// same duplicate_key) share one result. Thread-safe.
class TestJudge {
 public:
  TestJudge(JuryPrograms& jury, const TestSet& tests, const languages::Executable& solution,
            const GradeOptions& options)
      : jury_(jury), tests_(tests), solution_(solution), options_(options) {}

  TestResult judge(std::size_t index, const std::stop_token& stop) {
    const Test& test = jury_.problem().tests[index];
    std::unique_lock lock(mutex_);
    const auto twin = results_by_duplicate_key_.find(test.duplicate_key);
    std::optional<TestResult> result;
    if (twin != results_by_duplicate_key_.end() && !options_.transcribed) result = twin->second;
    lock.unlock();
    if (!result) {
      const auto once = [&](const std::stop_token& token) { result = run(index, token); };
      if (options_.run_test) {
        options_.run_test(once, stop);
      } else {
        once(stop);
      }
      lock.lock();
      if (!test.duplicate_key.empty())
        result = results_by_duplicate_key_.emplace(test.duplicate_key, *result).first->second;
    }
    result->judgement = scoring::apply_points_rule(std::move(result->judgement), test.points_rule);
    return *result;
  }

  /// Adds the hints from the tests that count in the report. Call it after all tests have ended.
  void add_hints(Report& report) const {
    for (const auto& [test, hint] : hints_) {
      if (report.tests[test].judgement.verdict != Verdict::SKIP) add_note(report, hint);
    }
  }

 private:
  TestResult run(std::size_t index, const std::stop_token& stop) {
    const TestData data = options_.load_test ? options_.load_test(index) : tests_.tests[index];
    const Attempt made = attempt(jury_, solution_, data,
                                 {.time_limit = options_.time_limit.value_or(tests_.time_limit),
                                  .caching = options_.caching,
                                  .stop = stop,
                                  .transcribed = options_.transcribed});
    if (options_.observer) options_.observer(index, made);
    if (!made.hint.empty()) {
      const std::scoped_lock lock(mutex_);
      hints_[index] = made.hint;
    }
    const Verdict verdict = made.judgement->verdict;
    const bool keeps_errors = verdict == Verdict::RTE ||
                              (verdict != Verdict::AC && jury_.problem().tests[index].is_public);
    return {.judgement = *made.judgement,
            .measured = made.measured,
            .errors = keeps_errors ? last_lines(made.errors) : ""};
  }

  JuryPrograms& jury_;
  const TestSet& tests_;
  const languages::Executable& solution_;
  const GradeOptions& options_;
  std::mutex mutex_;
  std::map<std::string, TestResult> results_by_duplicate_key_;
  std::map<std::size_t, std::string> hints_;  ///< By test.
};

/// Measures the time used for ranking, on the last subtask for which the solution got full marks.
/// It is wall time, so that multithreaded solutions benefit. Each test is run with nothing else
/// running, and the best of several runs counts, so that the result is repeatable.
std::optional<RankingTime> ranking_time(JuryPrograms& jury, const TestSet& tests,
                                        const languages::Executable& solution, const Report& report,
                                        Progress& progress, const std::stop_token& stop) {
  const SubtaskResult* hardest = nullptr;
  for (const SubtaskResult& result : report.subtasks) {
    if (result.max_score > 0 && result.score == result.max_score) hardest = &result;
  }
  if (hardest == nullptr) return std::nullopt;
  RankingTime time{hardest->name};
  progress.begin("timing", hardest->tests.size());
  for (const std::size_t test : hardest->tests) {
    Duration best = report.tests[test].measured.wall;
    const int repeats = best < std::chrono::seconds(1) ? 3 : 1;
    for (int run = 0; run < repeats; ++run) {
      const Attempt again = attempt(jury, solution, tests.tests[test],
                                    {.time_limit = tests.time_limit, .alone = true, .stop = stop});
      if (is_accepted(again.judgement->verdict)) best = std::min(best, again.measured.wall);
    }
    time.wall += best;
    progress.step({});
  }
  return time;
}

}  // namespace

SandboxNames sandbox_names(const engine::Engine& engine) {
  const sandbox::Tier& tier = engine.sandbox().tier();
  return {to_string(tier.isolation), to_string(tier.accounting)};
}

Report grade(JuryPrograms& jury, const TestSet& tests, const Program& submission,
             const languages::Compilation& compilation, const GradeOptions& options,
             Progress& progress) {
  const Problem& problem = jury.problem();
  Report report = blank_report(jury, tests, submission.name());
  report.language = compilation.language->id;
  report.compile = {compilation.executable.has_value(), compilation.log};
  if (compilation.executable) {
    TestJudge test_judge(jury, tests, *compilation.executable, options);
    const auto judge = std::bind_front(&TestJudge::judge, &test_judge);
    progress.begin(submission.name(), problem.tests.size());
    const std::size_t threads = options.threads.value_or(jury.engine().useful_threads());
    report.tests = run_tests(problem, options.all_tests, threads, judge, progress, options.stop);
    test_judge.add_hints(report);
    note_test_hints(problem, report);
  }
  score_report(jury, options.all_tests, report);
  note_known_mistakes(problem, compilation, report);
  if (compilation.executable && problem.ranks_by_speed && options.time_for_ranking) {
    report.ranking =
        ranking_time(jury, tests, *compilation.executable, report, progress, options.stop);
  }
  return report;
}

Report blank_report(const JuryPrograms& jury, const TestSet& tests, const std::string& submission) {
  Report report{.problem = jury.problem().name,
                .revision = tests.revision,
                .submission = submission,
                .sandbox = sandbox_names(jury.engine()),
                .time_limit = tests.time_limit};
  for (const Test& test : jury.problem().tests)
    report.tests.push_back({.name = test.name, .is_public = test.is_public});
  if (const auto& whole = jury.problem().whole) {
    const std::vector<std::string> chosen = subtask_names(jury.problem());
    for (const Subtask& subtask : whole->subtasks) {
      if (std::ranges::count(chosen, subtask.name) == 0)
        report.omitted_subtasks.push_back({.name = subtask.name, .max_score = subtask.points});
    }
  }
  return report;
}

void score_report(JuryPrograms& jury, bool all_tests, Report& report) {
  scoring::compute_scores(jury.problem(), all_tests, report,
                          std::bind_front(&JuryPrograms::grade_group, &jury));
}

}  // namespace arbitro::grading
