// Runs a solution on one test and checks its output. Most problems need a single run. A multi-pass
// problem runs the solution several times, and its checker or interactor writes the input of each
// later pass.
#pragma once

#include <optional>
#include <stop_token>

#include "grading/jury_programs.hpp"
#include "model/report.hpp"

namespace arbitro::grading {

/// The result of a solution on one test, over all passes. PassResult is the result of one pass.
struct Attempt {
  /// The judgement, before scoring::apply_points_rule() converts it to the test's points. It is
  /// absent only if AttemptOptions::checked was false and the run itself did not fail.
  std::optional<Judgement> judgement;
  engine::File output;   ///< The output of the last pass.
  Measurement measured;  ///< The maximum of each figure over all passes.
  std::string errors;
  std::string transcript;
  std::string hint;  ///< Advice on the failure that quotes nothing of the test, or empty.
  const languages::Executable* solution = nullptr;  ///< The program that ran.
};

struct AttemptOptions {
  Duration time_limit{};
  engine::Caching caching = engine::Caching::bypass;
  /// Whether to run with nothing else running beside it, for accurate timing.
  bool alone = false;
  std::stop_token stop;
  /// Whether to check the output. If false, the checker still runs in a multi-pass problem, because
  /// it writes the input of the next pass.
  bool checked = true;
  bool transcribed = false;
  bool repeats_near_miss = true;  ///< See engine::Action.
};

Attempt attempt(JuryPrograms& jury, const languages::Executable& solution, const TestData& test,
                const AttemptOptions& options);

/// Runs the problem's first solution with generous time and memory limits, and returns its output
/// as the test's answer. If writes_answers() is false, returns an empty file when the problem has a
/// checker, an interactor or unit tests, and otherwise throws PackageError. `what` names the input
/// in error messages.
engine::File model_answer(JuryPrograms& jury, const TestData& test, std::string_view what);

/// Returns the factor by which the problem multiplies its time limit for `language`.
double time_multiplier_of(const Problem& problem, const languages::LanguageTable& table,
                          const languages::Language& language);

/// Returns whether model_answer() gets the tests' expected answers by running the problem's first
/// solution.
bool writes_answers(const Problem& problem);

}  // namespace arbitro::grading
