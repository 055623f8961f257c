// Reads the keys score_mode and score_precision of a CMS task's manifest.

#include <algorithm>

#include "base/text/encoding.hpp"
#include "formats/cms/task.hpp"

namespace arbitro::formats {
namespace {

constexpr int max_score_precision = 100;

/// Returns whether rounding can change any score of the problem.
bool can_score_fractions(const Problem& problem) {
  return problem.checker || problem.interactor ||
         std::ranges::any_of(problem.subtasks, [](const Subtask& subtask) {
           const Score step = subtask.aggregation == Aggregation::sum
                                  ? subtask.points / std::ssize(subtask.tests)
                                  : subtask.points;
           return step.nearest(0) != step;
         });
}

}  // namespace

void read_cms_score_mode(CmsTask& task) {
  Problem& problem = task.problem;
  const YamlNode* node = task.key("score_mode");
  // task-maker always gives CMS the mode max_subtask.
  std::string mode = task.uses_task_maker ? "max_subtask" : "";
  assign_if(mode, task.reader.text(node));
  const auto warn = [&](const std::string& message) {
    problem.setter_warnings.push_back(
        {problem.manifest, node->line, message, "write max or max_subtask"});
  };
  if (mode == "max") {
    problem.score_mode = ScoreMode::best_submission;
  } else if (mode == "max_tokened_last") {
    problem.score_mode = ScoreMode::last_submission;
    warn("Arbitro has no tokens, so on a site only a contestant's last submission counts");
  } else if (!mode.empty() && mode != "max_subtask") {
    warn("as in CMS, the score_mode " + quoted_excerpt(mode) + " is ignored");
  }
  const int places =
      task.reader.integer(task.key("score_precision"), 0, max_score_precision).value_or(0);
  // CMS always rounds a task's score, but only max_subtask adds up the rounded scores of subtasks.
  if (can_score_fractions(problem)) problem.rounding = Rounding{places, mode == "max_subtask"};
}

}  // namespace arbitro::formats
