// Computes a student's grade for one problem from the reports on their attempts.
#pragma once

#include "model/gradebook.hpp"
#include "model/problem.hpp"
#include "model/subtask_sum.hpp"

namespace arbitro::classroom {

struct CountedGrade {
  Grade grade;  ///< The caller fills in its `file` and `attempts`.
  /// The indices of the reports that count towards the grade. The later attempt wins a tie.
  std::vector<std::size_t> attempts;
};

/// Returns the grade that `policy` gives for `reports`, which are ordered oldest first. The policy
/// best_per_subtask requires a problem whose score is the sum of its subtasks' scores.
CountedGrade count_attempts(const Problem& problem, const std::vector<Report>& reports,
                            AttemptPolicy policy);

}  // namespace arbitro::classroom
