#include "exporting/flat_scoring.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "scoring/schedule.hpp"
#include "scoring/scored_tests.hpp"

namespace arbitro::exporting {
namespace {

using Indices = std::vector<std::size_t>;
using Scale = PointsRule::Scale;

/// Turns a tree of groups into subtasks. The methods that return a bool fail if that is impossible.
class TreeFlattener {
 public:
  TreeFlattener(const Problem& problem, bool gives_partial)
      : problem_(problem), groups_(problem.grouping->groups), gives_partial_(gives_partial) {}

  std::optional<std::vector<Subtask>> flatten() {
    const GroupScoring& grouping = *problem_.grouping;
    const auto is_unusual = [](const Test& test) {
      return test.points_rule.points_if_rejected != 0 || test.points_rule.points < 0;
    };
    if (grouping.grader || grouping.lower_is_better || !grouping.max_points ||
        std::ranges::any_of(problem_.tests, is_unusual))
      return std::nullopt;
    const Group& root = groups_[0];
    const Group& counted = root.only_last_counts ? groups_[root.members.back().index] : root;
    if (root.only_last_counts && root.members.size() > 1) {
      if (root.stops_at_rejection) return std::nullopt;
      add_leaf(groups_[root.members[0].index], 0, Aggregation::min);
    }
    if (grouping.pass_fail) {
      if (!needs_every_test(counted)) return std::nullopt;
      add_leaf(counted, 100, Aggregation::all);
    } else if (!add(counted)) {
      return std::nullopt;
    }
    return copy_prerequisites() ? std::optional(subtasks_) : std::nullopt;
  }

 private:
  static bool is_strict(const Group& group) {
    return group.verdicts != Group::Verdicts::always_accepted && !group.accepted_if_any_is;
  }

  bool needs_every_test(const Group& group) const {
    return is_strict(group) && std::ranges::all_of(group.members, [&](Group::Member member) {
             return !member.is_group || needs_every_test(groups_[member.index]);
           });
  }

  Indices tests_in(const Group& group) const {
    Indices tests;
    for (const auto& [is_group, index] : group.members)
      std::ranges::copy(is_group ? tests_in(groups_[index]) : Indices{index},
                        std::back_inserter(tests));
    return tests;
  }

  /// Returns the group's points if every test gets its own full points.
  Score best_of(const Group& group) const {
    std::vector<Score> parts;
    Score total;
    for (const auto& [is_group, index] : group.members) {
      parts.push_back(is_group ? best_of(groups_[index])
                               : problem_.tests[index].points_rule.points);
      total = total + parts.back();
    }
    if (group.points == Group::Points::min) return std::ranges::min(parts);
    if (group.points == Group::Points::max) return std::ranges::max(parts);
    return group.points == Group::Points::mean ? total / std::ssize(parts) : total;
  }

  void add_leaf(const Group& group, const Score& points, Aggregation aggregation) {
    const auto row = std::ranges::find(problem_.subtasks, group.name, &Subtask::name);
    const Indices tests = tests_in(group);
    subtasks_.push_back(
        {.name = group.name.empty() ? "all" : group.name,
         .points = points,
         .is_public = group.name == "sample",
         .aggregation = aggregation,
         .tests = tests,
         .validation = row == problem_.subtasks.end() ? problem_.validation : row->validation});
  }

  bool add_tests(const Group& group) {
    const PointsRule& rule = problem_.tests[group.members[0].index].points_rule;
    const bool is_open = rule.scale == Scale::required || rule.scale == Scale::unbounded;
    const bool varies = gives_partial_ && rule.scale != Scale::forbidden &&
                        rule.scale != Scale::ignored && group.max_points != Score(0);
    if (group.max_points == Score(0)) {
      add_leaf(group, 0, Aggregation::min);
    } else if (is_strict(group) && !varies) {
      add_leaf(group, best_of(group), Aggregation::all);
    } else if (varies && is_open) {
      // Only the group's range says how many points the checker may give.
      if (group.points != Group::Points::min || !group.max_points) return false;
      add_leaf(group, *group.max_points, Aggregation::min);
    } else if (group.points == Group::Points::min) {
      add_leaf(group, best_of(group), Aggregation::min);
    } else {
      if (is_strict(group) || group.stops_at_rejection || group.points == Group::Points::max)
        return false;
      add_leaf(group, best_of(group), Aggregation::sum);
    }
    return true;
  }

  bool add(const Group& group) {
    const auto group_count = std::ranges::count(group.members, true, &Group::Member::is_group);
    if (group_count == 0) return add_tests(group);
    if (!gives_partial_ && needs_every_test(group)) {
      add_leaf(group, best_of(group), Aggregation::all);
      return true;
    }
    if (group_count < std::ssize(group.members)) return false;
    if (group_count == 1) return add(groups_[group.members[0].index]);
    if (group.points != Group::Points::sum) return false;
    // If one rejected member costs later members their points, it becomes their prerequisite.
    Indices required;
    bool has_points = false;
    for (const Group::Member& member : group.members) {
      const Group& child = groups_[member.index];
      const std::size_t first = subtasks_.size();
      if (!add(child)) return false;
      for (std::size_t index = first; index < subtasks_.size(); ++index)
        std::ranges::copy(required, std::back_inserter(subtasks_[index].prerequisites));
      const bool may_be_rejected = child.verdicts != Group::Verdicts::always_accepted;
      if (may_be_rejected && is_strict(group) && has_points) return false;
      has_points =
          has_points || std::any_of(subtasks_.begin() + static_cast<long>(first), subtasks_.end(),
                                    [](const Subtask& one) { return one.points > 0; });
      if (!may_be_rejected || &member == &group.members.back() ||
          (!is_strict(group) && !group.stops_at_rejection))
        continue;
      if (!needs_every_test(child) || subtasks_.size() != first + 1) return false;
      required.push_back(first);
    }
    return true;
  }

  bool copy_prerequisites() {
    const auto named = [&](const Subtask& row) {
      return std::ranges::find(subtasks_, row.name, &Subtask::name);
    };
    for (const Subtask& row : problem_.subtasks) {
      for (const std::size_t other : row.prerequisites) {
        const auto required = named(problem_.subtasks[other]);
        if (named(row) == subtasks_.end() || required == subtasks_.end()) return false;
        named(row)->prerequisites.push_back(required - subtasks_.begin());
      }
    }
    return true;
  }

  const Problem& problem_;
  const std::vector<Group>& groups_;
  bool gives_partial_;
  std::vector<Subtask> subtasks_;
};

/// Splits a `sum` subtask into one for each weight that its tests have.
std::vector<Subtask> split_by_weight(const Problem& problem, const Subtask& subtask) {
  std::map<Score, Indices> by_weight;
  Score total;
  for (const std::size_t test : subtask.tests) {
    by_weight[problem.tests[test].points_rule.points].push_back(test);
    total = total + problem.tests[test].points_rule.points;
  }
  if (subtask.aggregation != Aggregation::sum || by_weight.size() == 1) return {subtask};
  std::vector<Subtask> parts;
  for (const auto& [weight, tests] : by_weight) {
    Subtask& part = parts.emplace_back(subtask);
    part.name = fmt::format("{}-{}", subtask.name, parts.size());
    part.points = subtask.points * weight * std::ssize(tests) / total;
    part.tests = tests;
  }
  return parts;
}

}  // namespace

std::optional<std::vector<Subtask>> flat_subtasks(const Problem& problem, bool gives_partial) {
  const auto listed = problem.grouping ? TreeFlattener(problem, gives_partial).flatten()
                                       : std::optional(problem.subtasks);
  if (!listed) return std::nullopt;
  Problem outline;
  outline.subtasks = *listed;
  std::vector<Subtask> flat;
  std::vector<Indices> parts_of(listed->size());
  for (const std::size_t index : scoring::prerequisites_first(outline)) {
    std::set<std::size_t> required;
    for (const std::size_t other : (*listed)[index].prerequisites) {
      for (const std::size_t part : parts_of[other]) {
        required.insert(part);
        required.insert(flat[part].prerequisites.begin(), flat[part].prerequisites.end());
      }
    }
    for (Subtask& part : split_by_weight(problem, (*listed)[index])) {
      part.prerequisites.assign(required.begin(), required.end());
      parts_of[index].push_back(flat.size());
      flat.push_back(std::move(part));
    }
  }
  return flat;
}

Subtask all_or_nothing(const Problem& problem) {
  return {.name = "all",
          .points = 100,
          .aggregation = Aggregation::all,
          .tests = every_test(problem),
          .validation = problem.validation};
}

Score full_mark(const Test& test, const Subtask& subtask) {
  const PointsRule& rule = test.points_rule;
  switch (rule.scale) {
    case Scale::percent:
      return 100;
    case Scale::absolute:
      return rule.points;
    case Scale::unbounded:
    case Scale::required:
      return subtask.points;
    case Scale::ignored:
      return rule.pass_mark.value_or(0);
    case Scale::fraction:
    case Scale::forbidden:
      break;
  }
  return 1;
}

std::vector<std::size_t> tests_with_prerequisites(const std::vector<Subtask>& subtasks,
                                                  const Subtask& subtask) {
  Indices tests;
  std::set<std::size_t> seen;
  const auto take_from = [&](const Subtask& one) {
    std::ranges::copy_if(one.tests, std::back_inserter(tests),
                         [&](std::size_t test) { return seen.insert(test).second; });
  };
  for (const std::size_t other : subtask.prerequisites) take_from(subtasks[other]);
  take_from(subtask);
  return tests;
}

std::vector<std::size_t> sample_tests(const Problem& problem) {
  Indices shown = every_test(problem);
  std::erase_if(shown, [&](std::size_t test) { return !problem.tests[test].is_public; });
  if (problem.type != TaskType::output_only) return shown;
  // There, every input is public, but the answers of the scored tests are secret.
  const std::vector<bool> is_scored = scoring::scored_tests(problem);
  std::erase_if(shown, [&](std::size_t test) { return is_scored[test]; });
  return shown;
}

}  // namespace arbitro::exporting
