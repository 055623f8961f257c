#include "scoring/compute_scores.hpp"

#include <algorithm>

#include "scoring/schedule.hpp"

namespace arbitro::scoring {
namespace {

Verdict overall_verdict(const std::vector<std::size_t>& tests, const Report& report) {
  Verdict verdict = Verdict::AC;
  bool any_skipped = false;
  for (const std::size_t test : tests) {
    const Verdict own = report.tests[test].judgement.verdict;
    if (own == Verdict::JE) return own;
    any_skipped = any_skipped || own == Verdict::SKIP;
    if (verdict == Verdict::AC && own != Verdict::SKIP) verdict = own;
  }
  return verdict == Verdict::AC && any_skipped ? Verdict::SKIP : verdict;
}

Score earned_fraction(const Problem& problem, const Subtask& subtask, const Report& report) {
  Score lowest = report.tests[subtask.tests.at(0)].judgement.score;
  Score product = 1;
  Score earned;
  Score weights;
  for (const std::size_t test : subtask.tests) {
    const Score& score = report.tests[test].judgement.score;
    lowest = std::min(lowest, score);
    if (subtask.aggregation == Aggregation::product) product = product * score;
    earned = earned + score * problem.tests[test].points_rule.points;
    weights = weights + problem.tests[test].points_rule.points;
  }
  switch (subtask.aggregation) {
    case Aggregation::sum:
      return weights == 0 ? 0 : earned / weights;
    case Aggregation::product:
      return product;
    case Aggregation::all:
      return lowest >= 1 ? 1 : 0;
    case Aggregation::min:
      break;
  }
  return lowest;
}

std::optional<std::size_t> deciding_test(const Subtask& subtask, const Report& report) {
  std::optional<std::size_t> worst;
  for (const std::size_t test : subtask.tests) {
    const Judgement& judgement = report.tests[test].judgement;
    if (judgement.verdict == Verdict::JE) return test;
    if (judgement.verdict == Verdict::AC || judgement.verdict == Verdict::SKIP) continue;
    if (!worst || judgement.score < report.tests[*worst].judgement.score) worst = test;
  }
  return worst;
}

/// Changes AC to PA if the score is below the maximum, which can happen even if every test passed.
void mark_if_partial(const GroupScoring& grouping, const Score& score, const Score& max_points,
                     Verdict& verdict) {
  if (verdict == Verdict::AC && grouping.max_points && !grouping.lower_is_better &&
      is_clearly_below(score, max_points)) {
    verdict = Verdict::PA;
  }
}

/// Returns whether the root group ignores the named group, as it may do with the samples.
bool is_left_out(const GroupScoring& grouping, const std::string& name) {
  const Group& root = grouping.groups[0];
  return root.only_last_counts && root.members.size() > 1 && root.members[0].is_group &&
         grouping.groups[root.members[0].index].name == name;
}

void score_by_groups(const Problem& problem, const GroupGrader& grader, Report& report) {
  const GroupScoring& grouping = *problem.grouping;
  std::set<std::string> blocked;
  for (const SubtaskResult& subtask : report.subtasks) {
    if (!subtask.unmet_requirement.empty()) blocked.insert(subtask.name);
  }
  auto results = evaluate_groups(problem, report.tests, blocked, grader);
  const GroupResult root = results[""];
  const bool accepted = root.verdict == Verdict::AC;
  for (SubtaskResult& subtask : report.subtasks) {
    const Score& points = grouping.pass_fail ? subtask.max_score : results[subtask.name].points;
    mark_if_partial(grouping, points, subtask.max_score, subtask.verdict);
    subtask.score = accepted && !is_left_out(grouping, subtask.name) ? points : 0;
  }
  report.score = grouping.pass_fail && accepted ? report.max_score : root.points;
  report.group_verdict = root.verdict;
  report.fault = root.fault;
  if (root.verdict == Verdict::JE || (!accepted && is_accepted(report.verdict)))
    report.verdict = root.verdict;
  mark_if_partial(grouping, report.score, report.max_score, report.verdict);
}

}  // namespace

void compute_scores(const Problem& problem, bool all_tests, Report& report,
                    const GroupGrader& grader) {
  report.subtasks.assign(problem.subtasks.size(), {});
  report.score = 0;
  for (const std::size_t index : prerequisites_first(problem)) {
    const Subtask& subtask = problem.subtasks[index];
    SubtaskResult& result = report.subtasks[index];
    result = {.name = subtask.name,
              .max_score = rounded_subtask_score(problem, subtask.points),
              .tests = subtask.tests};
    if (!report.compile.ok) continue;
    for (const std::size_t other : subtask.prerequisites) {
      const SubtaskResult& required = report.subtasks[other];
      const bool solved = required.verdict == Verdict::AC && required.unmet_requirement.empty();
      if (!solved && result.unmet_requirement.empty()) result.unmet_requirement = required.name;
    }
    if (result.unmet_requirement.empty() || all_tests) {
      result.verdict = overall_verdict(subtask.tests, report);
      result.deciding_test = deciding_test(subtask, report);
    }
    if (result.unmet_requirement.empty()) {
      result.score = rounded_subtask_score(
          problem, subtask.points * earned_fraction(problem, subtask, report));
    }
    report.score = report.score + result.score;
  }
  report.score = rounded_total(problem, report.score);

  report.verdict = report.compile.ok ? overall_verdict(every_test(problem), report) : Verdict::CE;
  report.max_score = max_score(problem);
  report.unbounded = has_unbounded_score(problem);
  if (problem.grouping && report.compile.ok) score_by_groups(problem, grader, report);
}

}  // namespace arbitro::scoring
