#include "scoring/groups.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace arbitro::scoring {
namespace {

Verdict verdict_of(const Group& group, const std::vector<GroupResult>& members) {
  const auto has = [&](Verdict verdict) {
    return std::ranges::count(members, verdict, &GroupResult::verdict) > 0;
  };
  if (group.verdicts == Group::Verdicts::always_accepted) return Verdict::AC;
  if (group.accepted_if_any_is && has(Verdict::AC)) return Verdict::AC;
  if (group.verdicts == Group::Verdicts::worst) {
    for (const Verdict verdict : {Verdict::RTE, Verdict::MLE, Verdict::TLE, Verdict::OLE}) {
      if (has(verdict)) return verdict;
    }
  }
  for (const GroupResult& member : members) {
    if (member.verdict != Verdict::AC) return member.verdict;
  }
  return Verdict::AC;
}

Score points_of(const Group& group, const std::vector<GroupResult>& members) {
  if (group.points == Group::Points::min) {
    return std::ranges::min(members, {}, &GroupResult::points).points;
  }
  if (group.points == Group::Points::max) {
    return std::ranges::max(members, {}, &GroupResult::points).points;
  }
  Score total;
  for (const GroupResult& member : members) total = total + member.points;
  return group.points == Group::Points::mean ? total / std::ssize(members) : total;
}

bool is_out_of_range(const Group& group, const Score& points) {
  return (group.min_points && is_clearly_below(points, *group.min_points)) ||
         (group.max_points && is_clearly_below(*group.max_points, points));
}

struct Evaluation {
  const Problem& problem;
  const std::vector<TestResult>& tests;
  const std::set<std::string>& blocked;
  const GroupGrader& grader;
  std::map<std::string, GroupResult> results;

  GroupResult of_test(std::size_t index) const {
    const Judgement& judgement = tests[index].judgement;
    const PointsRule& points_rule = problem.tests[index].points_rule;
    if (judgement.verdict == Verdict::SKIP) return {Verdict::WA};
    if (!is_accepted(judgement.verdict)) return {judgement.verdict, points_rule.points_if_rejected};
    return {Verdict::AC, judgement.points.value_or(points_rule.points * judgement.score)};
  }

  GroupResult combine(const Group& group, std::vector<GroupResult> members) const {
    if (members.empty()) return {};
    const auto broken = std::ranges::find(members, Verdict::JE, &GroupResult::verdict);
    if (broken != members.end()) return *broken;
    if (group.grader_arguments) return grader(group, members);
    if (group.only_last_counts) members = {GroupResult(members.back())};
    return {verdict_of(group, members), points_of(group, members)};
  }

  GroupResult of_group(std::size_t index) {
    const Group& group = problem.grouping->groups[index];
    std::vector<GroupResult> members;
    for (const auto& [is_group, member] : group.members) {
      members.push_back(is_group ? of_group(member) : of_test(member));
      if (group.stops_at_rejection && members.back().verdict != Verdict::AC) break;
    }
    GroupResult result = combine(group, std::move(members));
    if (result.verdict != Verdict::AC || blocked.contains(group.name)) {
      result.points = 0;
    } else if (!problem.grouping->pass_fail && is_out_of_range(group, result.points)) {
      result = {Verdict::JE, 0,
                fmt::format("{} got {} points, which is outside the range that the package gives",
                            index == 0 ? "the submission" : "the group " + group.name,
                            result.points.rounded(6))};
    }
    return results[group.name] = result;
  }
};

/// Returns whether one rejected member is enough to make the group rejected.
bool is_rejected_with_any_member(const Group& group) {
  return !group.grader_arguments && group.verdicts != Group::Verdicts::always_accepted &&
         !group.accepted_if_any_is && !group.only_last_counts;
}

/// Returns the index just after the last test in `member`.
std::size_t end_of(const std::vector<Group>& groups, Group::Member member) {
  while (member.is_group) member = groups[member.index].members.back();
  return member.index + 1;
}

/// Fills in `cuts` for each test under the group at `index`: the tests that stop counting if that
/// test is rejected. `above` holds the tests that stop counting if this whole group is rejected.
void collect_cuts(const std::vector<Group>& groups, std::size_t index,
                  const std::vector<TestRange>& above, std::vector<std::vector<TestRange>>& cuts) {
  const Group& group = groups[index];
  for (const Group::Member& member : group.members) {
    std::vector<TestRange> own =
        is_rejected_with_any_member(group) ? above : std::vector<TestRange>();
    if (group.stops_at_rejection) {
      own.push_back({end_of(groups, member), end_of(groups, group.members.back())});
    }
    if (member.is_group) {
      collect_cuts(groups, member.index, own, cuts);
    } else {
      cuts[member.index] = std::move(own);
    }
  }
}

}  // namespace

bool is_clearly_below(const Score& left, const Score& right) {
  return left + Score(1) / 10'000 < right;
}

std::map<std::string, GroupResult> evaluate_groups(const Problem& problem,
                                                   const std::vector<TestResult>& tests,
                                                   const std::set<std::string>& blocked,
                                                   const GroupGrader& grader) {
  Evaluation evaluation{problem, tests, blocked, grader};
  evaluation.of_group(0);
  return std::move(evaluation.results);
}

std::vector<std::vector<TestRange>> tests_cut_off(const Problem& problem) {
  std::vector<std::vector<TestRange>> cuts(problem.tests.size());
  if (problem.grouping) collect_cuts(problem.grouping->groups, 0, {}, cuts);
  return cuts;
}

}  // namespace arbitro::scoring
