#include "contest/submission.hpp"

#include <array>

namespace arbitro::contest {

Summary summarise(const Report& report) {
  Summary summary;
  summary.verdict = report.verdict;
  summary.score = report.score;
  if (!report.unbounded) summary.max_score = report.max_score;
  for (const SubtaskResult& subtask : report.subtasks) {
    const Score most = report.unbounded ? Score() : subtask.max_score;
    summary.subtasks.push_back({subtask.name, subtask.score, most});
  }
  summary.group_verdict = report.group_verdict;
  if (report.ranking) summary.ranking_time = report.ranking->wall;
  summary.tests = report.revision;
  return summary;
}

void for_each_problem(std::vector<Submission> submissions, const SubmissionsVisitor& visit) {
  std::map<std::string, std::vector<Submission>> groups;
  for (Submission& submission : submissions) {
    std::vector<Submission>& group = groups[submission.problem];
    group.push_back(std::move(submission));
  }
  for (const auto& [problem, group] : groups) visit(group);
}

std::string to_string(Mode mode) {
  constexpr std::array names{"regular", "practice", "virtual"};
  return names[static_cast<std::size_t>(mode)];
}

std::string to_string(Status status) {
  constexpr std::array names{"queued", "running", "done"};
  return names[static_cast<std::size_t>(status)];
}

}  // namespace arbitro::contest
