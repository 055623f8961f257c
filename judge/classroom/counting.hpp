// From the reports on a student's attempts at a problem to their grade.
#pragma once

#include "model/gradebook.hpp"
#include "model/problem.hpp"
#include "model/subtask_sum.hpp"

namespace arbitro::classroom {

struct Counted {
  Grade grade;                        ///< Without its file and its number of attempts.
  std::vector<std::size_t> attempts;  ///< Those that count; of equals, the later one.
};

/// Under best_per_subtask, the subtasks' scores must add up to the total.
Counted count_attempts(const Problem& problem, const std::vector<Report>& reports,
                       AttemptPolicy policy);

}  // namespace arbitro::classroom
