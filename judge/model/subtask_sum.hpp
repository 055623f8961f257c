#pragma once

#include "model/problem.hpp"

namespace arbitro::inline model {

/// Whether the group is the whole, or all of the secret tests where those are not one subtask.
bool is_above_subtasks(const Problem& problem, const Group& group);

/// Whether the score is the sum of the subtasks' scores, and more is better.
bool subtasks_add_up(const Problem& problem);

}  // namespace arbitro::inline model
