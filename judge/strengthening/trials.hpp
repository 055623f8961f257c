// Runs suspects on tests and on new inputs, and decides what counts as a failure.
#pragma once

#include "strengthening/inputs.hpp"
#include "strengthening/suspects.hpp"

namespace arbitro::strengthening {

/// Thread-safe, if each suspect is used by one thread at a time. Every method throws Cancelled
/// after a stop request.
class Trials {
 public:
  Trials(grading::JuryPrograms& jury, const grading::TestSet& tests,
         std::vector<const Program*> right);

  /// Returns whether the suspect passes the target's few smallest tests. Most mutants do not.
  bool passes_smallest_tests(Suspect& suspect, const Target& target, const std::stop_token& stop);
  bool passes_all_tests(Suspect& suspect, const Target& target, const std::stop_token& stop);

  /// A cheap check before failure(). A mutant gets only a multiple of its parent's time, because
  /// many mutants never end.
  bool passes_quickly(const Suspect& suspect, Case& input, const std::stop_token& stop);

  bool right_solutions_pass(Case& input, const std::stop_token& stop);

  /// Returns how the suspect fails, provided that every right solution passes. A failure by time
  /// counts only if the suspect uses twice the limit in CPU time, which a busy machine cannot
  /// cause.
  std::optional<Judgement> failure(Suspect& suspect, Case& input, const std::stop_token& stop);

 private:
  RunResult run(const languages::Executable& program, const Case& input, Duration limit,
                const std::stop_token& stop) const;
  RunResult right_run(std::size_t solution, Case& input, const std::stop_token& stop);

  grading::JuryPrograms& jury_;
  Duration time_limit_;
  std::vector<const Program*> right_;
  std::vector<Case> tests_;
  std::vector<std::once_flag> warned_;  ///< One for each right solution.
};

}  // namespace arbitro::strengthening
