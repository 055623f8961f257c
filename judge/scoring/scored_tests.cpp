#include "scoring/scored_tests.hpp"

namespace arbitro::scoring {

std::vector<bool> scored_tests(const Problem& problem) {
  std::vector<bool> is_scored(problem.tests.size(), max_score(problem) == 0);
  for (const Subtask& subtask : problem.subtasks) {
    for (const std::size_t test : subtask.tests)
      is_scored[test] = is_scored[test] || subtask.points > 0;
  }
  return is_scored;
}

void ignore_unscored_failures(const std::vector<bool>& is_scored, Report& report) {
  if (report.verdict == Verdict::JE || report.unbounded) return;
  for (std::size_t test = 0; test < is_scored.size(); ++test) {
    const Verdict verdict = report.tests[test].judgement.verdict;
    if (!is_scored[test] || verdict == Verdict::AC || verdict == Verdict::SKIP) continue;
    report.verdict = verdict;
    return;
  }
  if (report.max_score > 0 && report.score >= report.max_score) report.verdict = Verdict::AC;
}

}  // namespace arbitro::scoring
