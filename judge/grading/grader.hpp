// Grades a compiled submission on a test set, and produces its report.
#pragma once

#include <functional>

#include "grading/test_set.hpp"

namespace arbitro::grading {

struct GradeOptions {
  bool all_tests = false;
  /// Whether the submission's runs use the cache. Compilation is always cached.
  engine::Caching caching = engine::Caching::bypass;
  /// Whether to measure the time used for ranking. Ignored unless the problem ranks by speed.
  bool time_for_ranking = false;
  std::optional<Duration> time_limit;  ///< Overrides the test set's time limit.
  bool transcribed = false;
  /// The number of tests in progress at once. By default, enough to keep the sandbox busy.
  std::optional<std::size_t> threads;
  /// If set, gives a test's data just before it runs, and TestSet::tests is not used.
  std::function<TestData(std::size_t)> load_test;
  /// Called with each attempt and the index of its test, from any thread. Tests are started
  /// speculatively, so some of these attempts may be left out of the report.
  std::function<void(std::size_t, const Attempt&)> observer;
  /// A stop request ends all runs immediately, and grade() then throws Cancelled.
  std::stop_token stop;
  /// If set, each test is run through this function, which gets the run and its stop token. It may
  /// delay the run, or cancel it and start it again.
  std::function<void(const std::function<void(const std::stop_token&)>&, const std::stop_token&)>
      run_test;
};

Report grade(JuryPrograms& jury, const TestSet& tests, const Program& submission,
             const languages::Compilation& compilation, const GradeOptions& options,
             Progress& progress);

/// Returns a report that lists every test as not yet run.
Report blank_report(const JuryPrograms& jury, const TestSet& tests, const std::string& submission);

/// Computes the report's subtask results, score and verdict from its test results.
void score_report(JuryPrograms& jury, bool all_tests, Report& report);

SandboxNames sandbox_names(const engine::Engine& engine);

}  // namespace arbitro::grading
