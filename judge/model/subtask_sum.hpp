#pragma once

#include "model/problem.hpp"

namespace arbitro {

/// Whether the score is the sum of the subtasks' scores, and more is better.
bool subtasks_add_up(const Problem& problem);

}  // namespace arbitro
