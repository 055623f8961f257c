#include "model/subtask_sum.hpp"

#include <algorithm>

namespace arbitro::inline model {

bool is_above_subtasks(const Problem& problem, const Group& group) {
  return group.name.empty() ||
         (group.name == "secret" &&
          std::ranges::count(problem.subtasks, group.name, &Subtask::name) == 0);
}

bool subtasks_add_up(const Problem& problem) {
  if (!problem.grouping || problem.grouping->pass_fail) return true;
  return !problem.grouping->lower_is_better &&
         std::ranges::none_of(problem.grouping->groups, [&](const Group& group) {
           return is_above_subtasks(problem, group) &&
                  (group.grader_arguments || group.points != Group::Points::sum);
         });
}

}  // namespace arbitro::inline model
