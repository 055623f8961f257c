#include "contest/feedback.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "model/public_view.hpp"

namespace arbitro::contest {

Report with_feedback(Report report, Feedback feedback) {
  report = public_view(std::move(report));
  if (feedback == Feedback::tests) return report;

  std::vector<TestResult> shown;
  std::map<std::size_t, std::size_t> new_indices;
  for (std::size_t index = 0; index < report.tests.size(); ++index) {
    const TestResult& test = report.tests[index];
    if (test.is_public) {
      new_indices[index] = shown.size();
      shown.push_back(test);
    } else {
      const std::string mention = "test " + test.name + ":";
      std::erase_if(report.notes, [&](const std::string& note) { return contains(note, mention); });
    }
  }
  report.tests = std::move(shown);

  const auto is_hidden = [&](std::size_t test) { return !new_indices.contains(test); };
  const auto has_hidden = [&](const SubtaskResult& subtask) {
    return std::ranges::any_of(subtask.tests, is_hidden);
  };
  if (feedback == Feedback::verdict) std::erase_if(report.subtasks, has_hidden);
  for (SubtaskResult& subtask : report.subtasks) {
    if (has_hidden(subtask)) subtask.tests.clear();
    for (std::size_t& test : subtask.tests) test = new_indices.at(test);
    std::optional<std::size_t>& deciding = subtask.deciding_test;
    if (deciding)
      deciding = is_hidden(*deciding) ? std::nullopt : std::optional(new_indices.at(*deciding));
  }
  return report;
}

}  // namespace arbitro::contest
