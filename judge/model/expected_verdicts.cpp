#include "model/expected_verdicts.hpp"

namespace arbitro::inline model {

std::set<Verdict> expected_verdicts(const Expectation& expected, const std::string& subtask) {
  if (expected.verdict_choices.contains(subtask)) return expected.verdict_choices.at(subtask);
  if (expected.subtasks.contains(subtask)) return {expected.subtasks.at(subtask)};
  if (subtask.empty() && expected.verdict) return {*expected.verdict};
  return {};
}

std::string describe_choice(const std::set<Verdict>& verdicts) {
  std::string phrase;
  for (const Verdict verdict : verdicts)
    phrase += (phrase.empty() ? "" : " or ") + to_string(verdict);
  return phrase;
}

}  // namespace arbitro::inline model
