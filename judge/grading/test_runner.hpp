#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "model/problem.hpp"
#include "model/progress.hpp"
#include "model/report.hpp"

namespace arbitro::grading {

/// Judges the test with this index. May throw Cancelled once the token says stop.
using JudgeTest = std::function<TestResult(std::size_t, const std::stop_token&)>;

/// Judges the tests that matter, several at once, and returns a result for every test.
///
/// Tests are started before it is known whether they matter, and stopped or forgotten if they do
/// not, so the results are those of one thread. Unless `all_tests` is set, a judge error ends it.
/// On `stop`, all are stopped and it throws Cancelled.
std::vector<TestResult> run_tests(const Problem& problem, bool all_tests, std::size_t threads,
                                  const JudgeTest& judge, Progress& progress,
                                  const std::stop_token& stop = {});

}  // namespace arbitro::grading
