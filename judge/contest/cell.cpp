// Computes a cell of the standings from one contestant's submissions to one problem.
#include <algorithm>

#include "contest/attempt_policy.hpp"
#include "contest/standings.hpp"

namespace arbitro::contest {
namespace {

struct Attempt {
  Instant time;
  Id id = 0;
  const Summary* result = nullptr;  ///< Null while the attempt is pending.
  std::optional<Score> penalty;     ///< The part of its score that it loses, if it is late.

  Score net(const Score& score, bool lower_is_better = false) const {
    return penalty ? after_penalty(score, *penalty, lower_is_better) : score;
  }
};

/// Returns the submissions that count, oldest first, without the results that scoring must not see.
/// No other function here reads a Submission, so no other can leak a frozen result.
std::vector<Attempt> attempts_of(const Contest& contest, const Period& period,
                                 std::span<const Submission> submissions, bool frozen) {
  std::vector<Attempt> attempts;
  attempts.reserve(submissions.size());
  for (const Submission* submission : counted_among(submissions, period)) {
    const Instant time = submission->time;
    const bool is_withheld = frozen && contest.freeze && time >= *contest.freeze;
    const bool is_known =
        !is_withheld && submission->summary && submission->summary->verdict != Verdict::JE;
    attempts.push_back(
        {time, submission->id, is_known ? &*submission->summary : nullptr,
         period.is_overdue(time) ? std::optional(period.penalty_at(time)) : std::nullopt});
  }
  return attempts;
}

Cell icpc_cell(const Contest& contest, const Period& period, const std::vector<Attempt>& attempts) {
  Cell cell;
  for (const Attempt& attempt : attempts) {
    const Milliseconds elapsed = attempt.time - period.start.value_or(Instant());
    if (attempt.result == nullptr) {
      if (cell.pending++ == 0) cell.pending_after = elapsed;
    } else if (attempt.result->verdict == Verdict::AC) {
      cell.score = 1;
      cell.solved = true;
      cell.best_submission = attempt.id;
      cell.accepted_after = elapsed;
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

using Results = std::vector<const Attempt*>;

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
/// A late result competes with its penalty taken off, and a sum with a penalty is not rounded.
Score best_combination(const Handout& problem, const Results& results, Score best) {
  std::vector<std::vector<Summary::Subtask>> combinations;
  bool has_penalty = false;
  for (const Attempt* attempt : results) {
    const Summary* result = attempt->result;
    // A result from an earlier revision may not be rounded.
    if (total_of(problem, result->subtasks) != result->score &&
        sum_of(result->subtasks) != result->score)
      continue;
    std::vector<Summary::Subtask> subtasks = result->subtasks;
    for (Summary::Subtask& subtask : subtasks) subtask.score = attempt->net(subtask.score);
    has_penalty = has_penalty || attempt->penalty > 0;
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
    best = std::max(best, has_penalty ? sum_of(combination) : total_of(problem, combination));
  return best;
}

const Attempt& best_single(const Results& results, bool lower_is_better) {
  const auto score = [&](const Attempt* one) {
    return one->net(one->result->score, lower_is_better);
  };
  return **std::ranges::min_element(results, [&](const Attempt* left, const Attempt* right) {
    if (const auto order = score(left) <=> score(right); std::is_neq(order))
      return std::is_lt(order) == lower_is_better;
    return left->result->ranking_time.value_or(Duration::max()) <
           right->result->ranking_time.value_or(Duration::max());
  });
}

bool has_full_marks(const Handout& problem, const Score& score, const Results& results) {
  // AC also counts as full marks, since a package's own grader may give 99.9999 for it.
  const auto is_full = [&](const Attempt* one) {
    return one->result->verdict == Verdict::AC && one->result->max_score == problem.max_score &&
           one->penalty.value_or(0) == 0;
  };
  return problem.max_score > 0 &&
         (score >= problem.max_score || std::ranges::any_of(results, is_full));
}

Cell scored_cell(const Handout& problem, Scoring scoring, const std::vector<Attempt>& attempts) {
  Cell cell;
  Results results;
  for (const Attempt& attempt : attempts) {
    ++(attempt.result == nullptr ? cell.pending : cell.attempts);
    // If lower scores are better, skip rejected attempts: their score of 0 would look best.
    if (attempt.result != nullptr &&
        (!problem.lower_is_better || attempt.result->group_verdict == Verdict::AC))
      results.push_back(&attempt);
  }
  if (results.empty()) return cell;
  const AttemptPolicy policy = policy_of(problem, scoring);
  if (policy == AttemptPolicy::last) results.erase(results.begin(), results.end() - 1);
  const Attempt& best = best_single(results, problem.lower_is_better);
  cell.score = best.net(best.result->score, problem.lower_is_better);
  if (results.size() > 1 && policy == AttemptPolicy::best_per_subtask)
    cell.score = best_combination(problem, results, cell.score);
  cell.solved = problem.lower_is_better || has_full_marks(problem, cell.score, results);
  cell.best_submission = best.id;
  if (scoring == Scoring::fastest && problem.ranks_by_speed)
    cell.ranking_time = best.result->ranking_time;
  return cell;
}

void adjust_cell(Cell& cell, const Adjustment& adjustment, const Standings::Column& column) {
  cell = {.attempts = cell.attempts,
          .best_submission = cell.best_submission,
          .is_excused = !adjustment.score,
          .is_overridden = adjustment.score.has_value()};
  if (!adjustment.score) return;
  cell.score = *adjustment.score;
  cell.solved = column.lower_is_better || (column.max_score > 0 && cell.score >= column.max_score);
}

}  // namespace

Cell cell_of(const Contest& contest, const Period& period, Scoring scoring, const Handout& problem,
             std::span<const Submission> submissions, bool frozen) {
  const std::vector<Attempt> attempts = attempts_of(contest, period, submissions, frozen);
  if (scoring == Scoring::icpc) return icpc_cell(contest, period, attempts);
  return scored_cell(problem, scoring, attempts);
}

void adjust(Standings::Row& row, const Member& member, const Standings& standings) {
  if (standings.scoring == Scoring::icpc) return;
  for (const auto& [slug, adjustment] : member.adjustments) {
    const auto column = std::ranges::find(standings.columns, slug, &Standings::Column::slug);
    if (column != standings.columns.end())
      adjust_cell(row.cells.at(column - standings.columns.begin()), adjustment, *column);
  }
}

}  // namespace arbitro::contest
