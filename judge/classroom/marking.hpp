// Grading a whole class.
#pragma once

#include <functional>

#include "classroom/hand_in.hpp"
#include "grading/test_set.hpp"

namespace arbitro::classroom {

struct ReadyProblem {
  grading::JuryPrograms& jury;
  grading::TestSet tests;
};

struct MarkingOptions {
  AttemptPolicy policy = AttemptPolicy::best;
  bool all_tests = false;
  /// Is given each student's feedback as soon as it is known, from any thread. It is not kept.
  std::function<void(const Gradebook::Student&, const Feedback&)> deliver;
};

/// Every run goes through the cache, so a second call does only what has changed or was not done.
/// Whatever goes wrong with one attempt is that attempt's CE or JE.
Gradebook mark_class(const Intake& intake, const std::vector<ReadyProblem>& problems,
                     const MarkingOptions& options, Progress& progress);

}  // namespace arbitro::classroom
