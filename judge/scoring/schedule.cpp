#include "scoring/schedule.hpp"

#include <algorithm>
#include <utility>

namespace arbitro::scoring {

std::vector<std::size_t> prerequisites_first(const Problem& problem) {
  std::vector<std::size_t> order;
  std::vector<bool> seen(problem.subtasks.size());
  const auto visit = [&](const auto& self, std::size_t subtask) -> void {
    if (seen[subtask]) return;
    seen[subtask] = true;
    for (const std::size_t other : problem.subtasks[subtask].prerequisites) self(self, other);
    order.push_back(subtask);
  };
  for (std::size_t subtask = 0; subtask < seen.size(); ++subtask) visit(visit, subtask);
  return order;
}

Schedule::Schedule(const Problem& problem, bool all_tests)
    : problem_(problem),
      all_tests_(all_tests),
      memberships_(problem.tests.size()),
      subtasks_(problem.subtasks.size()),
      cuts_(tests_cut_off(problem)),
      cut_off_(problem.tests.size()) {
  for (const std::size_t index : prerequisites_first(problem)) {
    const Subtask& subtask = problem.subtasks[index];
    for (const std::size_t other : subtask.prerequisites) {
      subtasks_[other].dependants.push_back(index);
    }
    for (std::size_t position = 0; position < subtask.tests.size(); ++position) {
      const std::size_t test = subtask.tests[position];
      if (memberships_[test].empty()) order_.push_back(test);
      memberships_[test].push_back({index, position});
    }
  }
}

bool Schedule::wants(const Membership& member) const {
  const SubtaskState& state = subtasks_[member.subtask];
  return all_tests_ || (!state.blocked && member.position <= state.last_wanted);
}

bool Schedule::is_wanted(std::size_t test) const {
  return !cut_off_[test] && std::ranges::any_of(memberships_[test], [&](const Membership& member) {
    return wants(member);
  });
}

bool Schedule::is_wanted_in_order(std::size_t test) const {
  return !cut_off_[test] && wants(memberships_[test][0]);
}

void Schedule::record(std::size_t test, const Judgement& judgement) {
  if (judgement.verdict == Verdict::AC) return;
  if (!is_accepted(judgement.verdict) && !all_tests_) {
    for (const auto& [first, end] : cuts_[test]) {
      for (std::size_t later = first; later < end; ++later) cut_off_[later] = true;
    }
  }
  for (const auto& [subtask, position] : memberships_[test]) {
    mark_imperfect(subtask);
    const Aggregation aggregation = problem_.subtasks[subtask].aggregation;
    if (problem_.grouping || aggregation == Aggregation::sum) continue;
    if (judgement.score == 0 || aggregation == Aggregation::all) {
      subtasks_[subtask].last_wanted = std::min(subtasks_[subtask].last_wanted, position);
    }
  }
}

void Schedule::mark_imperfect(std::size_t subtask) {
  if (std::exchange(subtasks_[subtask].imperfect, true)) return;
  for (const std::size_t dependant : subtasks_[subtask].dependants) {
    subtasks_[dependant].blocked = true;
    mark_imperfect(dependant);
  }
}

}  // namespace arbitro::scoring
