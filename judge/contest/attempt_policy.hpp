#pragma once

#include "contest/contest.hpp"
#include "contest/revision.hpp"
#include "model/gradebook.hpp"

namespace arbitro::contest {

/// Returns which of a participant's submissions give their points for the problem.
inline AttemptPolicy policy_of(const Handout& problem, Scoring scoring) {
  if (problem.score_mode == ScoreMode::last_submission) return AttemptPolicy::last;
  const bool by_speed = scoring == Scoring::fastest && problem.ranks_by_speed;
  const bool combines = problem.score_mode == ScoreMode::best_of_each_subtask &&
                        problem.subtasks_add_up && !problem.lower_is_better && !by_speed;
  return combines ? AttemptPolicy::best_per_subtask : AttemptPolicy::best;
}

}  // namespace arbitro::contest
