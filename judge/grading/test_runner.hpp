#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "model/problem.hpp"
#include "model/progress.hpp"
#include "model/report.hpp"

namespace arbitro::grading {

/// Judges the test with the given index. May throw Cancelled after a stop is requested.
using JudgeTest = std::function<TestResult(std::size_t, const std::stop_token&)>;

/// Judges tests in parallel, skipping those that cannot affect the result, and returns a result for
/// every test.
///
/// Tests are started speculatively, before it is known whether they are needed. A test that turns
/// out not to be needed is stopped or its result is discarded, so the results are the same as with
/// one thread. Unless `all_tests` is set, a judge error skips all later tests. A stop request on
/// `stop` ends all runs and makes this function throw Cancelled.
std::vector<TestResult> run_tests(const Problem& problem, bool all_tests, std::size_t threads,
                                  const JudgeTest& judge, Progress& progress,
                                  const std::stop_token& stop = {});

}  // namespace arbitro::grading
