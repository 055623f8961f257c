#include "model/gradebook.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace arbitro::inline model {

std::string to_string(AttemptPolicy policy) {
  constexpr std::array names{"best", "last", "best-per-subtask"};
  return names[static_cast<std::size_t>(policy)];
}

std::string to_string(Exclusion exclusion) {
  constexpr std::array names{"", "too early", "too late", "over the limit on attempts"};
  return names[static_cast<std::size_t>(exclusion)];
}

std::vector<std::string> notes_on(const Grade& grade) {
  const std::string reason = grade.reason.empty() ? "" : " (" + grade.reason + ")";
  if (grade.is_adjusted()) return {(grade.is_excused ? "excused" : "set by the staff") + reason};
  if (grade.is_pending) return {"waiting for a result, or for a rejudge after a judge error"};
  if (!grade.is_handed_in()) return {"nothing to grade"};

  std::vector<std::string> notes;
  std::set<Exclusion> exclusions;
  for (const Grade::OtherAttempt& attempt : grade.other_attempts)
    exclusions.insert(attempt.exclusion);
  exclusions.erase(Exclusion::none);
  notes.reserve(exclusions.size());
  for (const Exclusion exclusion : exclusions)
    notes.push_back("an attempt was " + to_string(exclusion));
  if (!grade.verdict && exclusions.empty())
    notes.emplace_back("handed in, but no file could be graded");
  if (grade.verdict == Verdict::CE) notes.emplace_back("does not compile");
  if (grade.verdict == Verdict::JE) notes.emplace_back("judge error, the score is not known");
  if (grade.is_late)
    notes.push_back(grade.late_penalty == 0
                        ? "late"
                        : "late, " + (grade.late_penalty * 100).rounded() + "% off");
  return notes;
}

Total total_of(const std::vector<Gradebook::Problem>& problems, const std::vector<Grade>& grades,
               const std::string& assignment) {
  Total total;
  for (std::size_t index = 0; index < problems.size(); ++index) {
    const Gradebook::Problem& problem = problems[index];
    const Grade& grade = grades.at(index);
    if (grade.is_excused || (!assignment.empty() && problem.assignment != assignment)) continue;
    total.is_excused = false;
    if (problem.weight == 0) continue;
    total.score = total.score + problem.weight * grade.score;
    total.maximum = total.maximum + problem.weight * problem.max_score;
    total.is_known = total.is_known && !grade.is_unknown();
    total.is_bounded = total.is_bounded && problem.max_score > 0;
  }
  return total;
}

Score max_total(const Gradebook& gradebook) {
  return total_of(gradebook.problems, std::vector<Grade>(gradebook.problems.size())).maximum;
}

std::optional<AttemptPolicy> common_policy(const Gradebook& gradebook) {
  std::optional<AttemptPolicy> policy;
  for (const Gradebook::Problem& problem : gradebook.problems) {
    if (policy && policy != problem.policy) return std::nullopt;
    policy = problem.policy;
  }
  return policy;
}

}  // namespace arbitro::inline model
