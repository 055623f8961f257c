#pragma once

#include "model/problem.hpp"

namespace arbitro::grading {

/// Returns whether a run on this problem is shown as a transcript, rather than as an output.
inline bool is_shown_as_dialogue(const Problem& problem) {
  return problem.interactor || problem.passes > 1;
}

}  // namespace arbitro::grading
