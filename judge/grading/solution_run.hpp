// Runs a solution once on one input, either by itself or connected to an interactor or a manager.
// attempt() builds on this to handle checking and multiple passes.
#pragma once

#include "grading/jury_programs.hpp"
#include "model/report.hpp"

namespace arbitro::grading {

struct RunSettings {
  sandbox::RunLimits limits;
  engine::Caching caching = engine::Caching::bypass;
  /// Whether to treat the run as a submission's: exceeding a limit is then a normal result, and a
  /// run just over the time limit is repeated. See engine::Action::judged.
  bool judged = true;
  bool alone = false;
  bool transcribed = false;
  std::stop_token stop;
  std::string label;              ///< If not empty, replaces the solution's name in the log.
  bool repeats_near_miss = true;  ///< See engine::Action.
};

/// The result of one pass. An Attempt combines all the passes on a test.
struct PassResult {
  /// Present if the run already has a verdict, for example from a crash or from the interactor.
  /// Otherwise `output` still has to be checked.
  std::optional<CheckerResult> checker_result;
  engine::File output;
  /// With several processes, the CPU time is their sum and the memory is their maximum.
  Measurement measured;
  std::string errors;
  std::string transcript;
  std::string hint;  ///< Advice on the failure that quotes nothing of the test, or empty.
};

/// Returns the TLE, MLE, OLE or RTE judgement for a run that failed, or nullopt if it succeeded.
std::optional<Judgement> judgement_of_failure(const sandbox::Outcome& outcome,
                                              const languages::Executable& solution,
                                              const sandbox::RunLimits& limits);

/// Runs a program on one input under limits. It needs no problem, and checks nothing.
PassResult run_program(engine::Engine& engine, const languages::Executable& solution,
                       const TestData& test, const RunSettings& settings,
                       const InputOutput& io = InputOutput());

/// Runs a solution as the jury's problem says: by itself, or with the interactor.
PassResult run_solution(JuryPrograms& jury, const languages::Executable& solution,
                        const TestData& test, const WorkFiles& feedback,
                        const RunSettings& settings);

}  // namespace arbitro::grading
