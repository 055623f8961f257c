// Computes a cell of the standings from one contestant's submissions to one problem.
#include <algorithm>

#include "contest/standings.hpp"

namespace arbitro::contest {
namespace {

struct Attempt {
  Instant time;
  Id id = 0;
  const Summary* result = nullptr;  ///< Null while the attempt is pending.
};

/// Returns the submissions that count, oldest first, without the results that scoring must not see.
/// No other function here reads a Submission, so no other can leak a frozen result.
std::vector<Attempt> attempts_of(const Contest& contest, const Period& period,
                                 std::span<const Submission> submissions, bool frozen) {
  std::vector<Attempt> attempts;
  attempts.reserve(submissions.size());
  for (const Submission& submission : submissions) {
    if (!period.counts(submission)) continue;
    const bool is_withheld = frozen && contest.freeze && submission.time >= *contest.freeze;
    const bool is_known =
        !is_withheld && submission.summary && submission.summary->verdict != Verdict::JE;
    attempts.push_back({submission.time, submission.id, is_known ? &*submission.summary : nullptr});
  }
  std::ranges::sort(attempts, {}, [](const Attempt& one) { return std::pair(one.time, one.id); });
  return attempts;
}

Cell icpc_cell(const Contest& contest, const Period& period, const std::vector<Attempt>& attempts) {
  Cell cell;
  for (const Attempt& attempt : attempts) {
    if (attempt.result == nullptr) {
      ++cell.pending;
    } else if (attempt.result->verdict == Verdict::AC) {
      cell.score = 1;
      cell.solved = true;
      cell.solved_after =
          std::chrono::minutes(whole_minutes(attempt.time - period.start.value_or(attempt.time)));
      cell.penalty = *cell.solved_after + contest.penalty * cell.attempts;
      ++cell.attempts;
      break;
    } else if (attempt.result->verdict != Verdict::CE) {
      ++cell.attempts;
    }
  }
  return cell;
}

using Results = std::vector<const Summary*>;

Score sum_of(const std::vector<Summary::Subtask>& subtasks) {
  Score sum;
  for (const Summary::Subtask& subtask : subtasks) sum = sum + subtask.score;
  return sum;
}

Score total_of(const Handout& problem, const std::vector<Summary::Subtask>& subtasks) {
  return problem.score_places ? sum_of(subtasks).nearest(*problem.score_places) : sum_of(subtasks);
}

bool are_alike(const Summary::Subtask& left, const Summary::Subtask& right) {
  return left.name == right.name && left.max_score == right.max_score;
}

/// Returns the sum of each subtask's best score over `results`, or `best` if that is higher. Only
/// results with the same subtasks are combined; two revisions of a problem may have different ones.
Score best_combination(const Handout& problem, const Results& results, Score best) {
  std::vector<std::vector<Summary::Subtask>> combinations;
  for (const Summary* result : results) {
    // A result from an earlier revision may not be rounded.
    if (total_of(problem, result->subtasks) != result->score &&
        sum_of(result->subtasks) != result->score)
      continue;
    std::vector<Summary::Subtask> subtasks = result->subtasks;
    std::ranges::stable_sort(subtasks, {}, &Summary::Subtask::name);
    const auto same = std::ranges::find_if(combinations, [&](const auto& combination) {
      return std::ranges::equal(combination, subtasks, are_alike);
    });
    if (same == combinations.end()) {
      combinations.push_back(std::move(subtasks));
      continue;
    }
    for (std::size_t index = 0; index < subtasks.size(); ++index)
      (*same)[index].score = std::max((*same)[index].score, subtasks[index].score);
  }
  for (const auto& combination : combinations)
    best = std::max(best, total_of(problem, combination));
  return best;
}

const Summary& best_single(const Results& results, bool lower_is_better) {
  return **std::ranges::min_element(results, [&](const Summary* left, const Summary* right) {
    if (const auto order = left->score <=> right->score; std::is_neq(order))
      return std::is_lt(order) == lower_is_better;
    return left->ranking_time.value_or(Duration::max()) <
           right->ranking_time.value_or(Duration::max());
  });
}

bool has_full_marks(const Handout& problem, const Score& score, const Results& results) {
  // AC also counts as full marks, since a package's own grader may give 99.9999 for it.
  const auto is_full = [&](const Summary* result) {
    return result->verdict == Verdict::AC && result->max_score == problem.max_score;
  };
  return problem.max_score > 0 &&
         (score >= problem.max_score || std::ranges::any_of(results, is_full));
}

Cell scored_cell(const Handout& problem, bool by_speed, const std::vector<Attempt>& attempts) {
  Cell cell;
  Results results;
  for (const Attempt& attempt : attempts) {
    ++(attempt.result == nullptr ? cell.pending : cell.attempts);
    // If lower scores are better, skip rejected attempts: their score of 0 would look best.
    if (attempt.result != nullptr &&
        (!problem.lower_is_better || attempt.result->group_verdict == Verdict::AC))
      results.push_back(attempt.result);
  }
  if (results.empty()) return cell;
  if (problem.score_mode == ScoreMode::last_submission)
    results.erase(results.begin(), results.end() - 1);
  const Summary& best = best_single(results, problem.lower_is_better);
  const bool combines = results.size() > 1 &&
                        problem.score_mode == ScoreMode::best_of_each_subtask &&
                        problem.subtasks_add_up && !problem.lower_is_better && !by_speed;
  cell.score = combines ? best_combination(problem, results, best.score) : best.score;
  cell.solved = problem.lower_is_better || has_full_marks(problem, cell.score, results);
  if (by_speed) cell.ranking_time = best.ranking_time;
  return cell;
}

}  // namespace

Cell cell_of(const Contest& contest, const Period& period, Scoring scoring, const Handout& problem,
             std::span<const Submission> submissions, bool frozen) {
  const std::vector<Attempt> attempts = attempts_of(contest, period, submissions, frozen);
  if (scoring == Scoring::icpc) return icpc_cell(contest, period, attempts);
  return scored_cell(problem, scoring == Scoring::fastest && problem.ranks_by_speed, attempts);
}

}  // namespace arbitro::contest
