// From a submission and a test set to a report.
#pragma once

#include <functional>

#include "grading/test_set.hpp"

namespace arbitro::grading {

struct GradeOptions {
  bool all_tests = false;
  engine::Caching caching =
      engine::Caching::bypass;         ///< Of the submission's runs. Compiling is always cached.
  bool time_for_ranking = false;       ///< Where the problem ranks by speed.
  std::optional<Duration> time_limit;  ///< In place of the test set's.
  bool transcribed = false;
  /// Is shown each attempt, with the index of its test, from any thread. Some may not count.
  std::function<void(std::size_t, const Attempt&)> observer;
  std::stop_token stop;  ///< Ends all runs at once; grade() then throws Cancelled.
};

Report grade(JuryPrograms& jury, const TestSet& tests, const Program& submission,
             const languages::Compilation& compilation, const GradeOptions& options,
             Progress& progress);

/// A report in which no test has run.
Report blank_report(const JuryPrograms& jury, const TestSet& tests, const std::string& submission);

/// Adds up the report's tests.
void score_report(JuryPrograms& jury, bool all_tests, Report& report);

SandboxNames sandbox_names(const engine::Engine& engine);

}  // namespace arbitro::grading
