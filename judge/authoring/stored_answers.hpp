// Checks the answers that a package stores. A checker that verifies an output from the input alone
// never reads the answer file, so a wrong one would go unnoticed. Each stored answer is therefore
// judged as if it were an output, against the model solution's answer.
#pragma once

#include "grading/test_set.hpp"

namespace arbitro::authoring {

struct RejectedAnswer {
  std::size_t test = 0;
  std::string reason;
  /// The answer is rejected only when it is compared with the model solution's, so the mistake may
  /// be in either.
  bool is_disagreement = false;
};

/// Returns the stored answers that the checker rejects. Throws JudgeError if the checker fails on
/// an answer whatever it is compared with.
std::vector<RejectedAnswer> rejected_answers(grading::JuryPrograms& jury,
                                             const grading::TestSet& set, Progress& progress);

/// Words the fault. `results` has an entry for each listed solution, which is null if the solution
/// was not tried, or it is empty. The correct solutions among them suggest which side is wrong.
Diagnostic describe_rejection(const Problem& problem, const RejectedAnswer& rejected,
                              const std::vector<const Report*>& results);

}  // namespace arbitro::authoring
