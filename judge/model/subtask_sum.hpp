#pragma once

#include "model/problem.hpp"

namespace arbitro::inline model {

/// Returns whether `group` is above the subtasks in the tree. That is true of the root, and of the
/// group "secret" unless that is itself a subtask.
bool is_above_subtasks(const Problem& problem, const Group& group);

/// Returns whether the total score is the sum of the subtasks' scores, and higher is better.
bool subtasks_add_up(const Problem& problem);

}  // namespace arbitro::inline model
