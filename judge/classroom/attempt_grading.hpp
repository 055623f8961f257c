// Grades one attempt by one student.
#pragma once

#include <memory>

#include "classroom/class_grading.hpp"
#include "grading/previews.hpp"

namespace arbitro::classroom {

struct GradedAttempt {
  const HandIn* hand_in = nullptr;
  const StudentProgram* program = nullptr;  ///< The one of the attempt's programs that did best.
  Report report;
  std::unique_ptr<grading::PreviewCollector> previews;
  /// The display paths of the sources of `program` that were left out because it did not compile
  /// with them.
  std::set<std::string> dropped;
};

/// Grades an attempt's programs until one gets the best possible result. An error gives the verdict
/// CE or JE, and is not thrown.
GradedAttempt grade_attempt(const ReadyProblem& ready, const HandIn& hand_in, bool all_tests);

}  // namespace arbitro::classroom
