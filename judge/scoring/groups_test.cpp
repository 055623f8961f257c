#include "scoring/groups.hpp"

#include <gtest/gtest.h>

namespace arbitro::scoring {
namespace {

using enum Verdict;

/// Returns the root's result as "verdict points". Test i scores i + 1, or -1 if it is rejected.
std::string evaluated(std::vector<Group> groups, const std::vector<Verdict>& verdicts,
                      const std::set<std::string>& barred = {}, const GroupGrader& grader = {}) {
  Problem problem{.grouping = GroupScoring{std::move(groups)}};
  std::vector<TestResult> tests;
  for (const Verdict verdict : verdicts) {
    tests.push_back({.judgement = {verdict, verdict == AC ? 1 : 0}});
    problem.tests.push_back({.points_rule = {std::ssize(tests), -1}});
  }
  const GroupResult root = evaluate_groups(problem, tests, barred, grader).at("");
  return to_string(root.verdict) + " " + root.points.rounded();
}

/// Returns "verdict points" for a single group of three tests.
std::string of_three(Group group, const std::vector<Verdict>& verdicts) {
  group.members = {{false, 0}, {false, 1}, {false, 2}};
  return evaluated({group}, verdicts);
}

/// The root holds "a" with tests 0 and 1, and "b" with tests 2 and 3.
std::vector<Group> two_levels(Group root, Group first = {}) {
  root.members = {{true, 1}, {true, 2}};
  first.name = "a";
  first.members = {{false, 0}, {false, 1}};
  return {root, first, {"b", {{false, 2}, {false, 3}}}};
}

TEST(Groups, PointsAreASumAMeanOrAnExtreme) {
  EXPECT_EQ(of_three({}, {AC, AC, AC}), "AC 6");
  EXPECT_EQ(of_three({.points = Group::Points::mean}, {AC, AC, AC}), "AC 2");
  EXPECT_EQ(of_three({.points = Group::Points::min}, {AC, AC, AC}), "AC 1");
  EXPECT_EQ(of_three({.points = Group::Points::max}, {AC, AC, AC}), "AC 3");
}

TEST(Groups, TheVerdictIsTheWorstTheFirstOrAccepted) {
  EXPECT_EQ(of_three({}, {WA, TLE, AC}), "TLE 0");
  EXPECT_EQ(of_three({}, {TLE, MLE, RTE}), "RTE 0");
  EXPECT_EQ(of_three({.verdicts = Group::Verdicts::first}, {AC, WA, RTE}), "WA 0");
  EXPECT_EQ(of_three({.verdicts = Group::Verdicts::always_accepted}, {WA, WA, WA}), "AC -3");
  EXPECT_EQ(of_three({.accepted_if_any_is = true}, {WA, RTE, AC}), "AC 1");
  EXPECT_EQ(of_three({.accepted_if_any_is = true}, {WA, RTE, WA}), "RTE 0");
  EXPECT_EQ(of_three({.only_last_counts = true}, {WA, AC, AC}), "AC 3");
}

TEST(Groups, WhatFollowsARejectionDoesNotCountIfTheGroupStopsThere) {
  const Group group{.stops_at_rejection = true,
                    .points = Group::Points::mean,
                    .verdicts = Group::Verdicts::always_accepted};
  EXPECT_EQ(of_three(group, {AC, WA, JE}), "AC 0");
  EXPECT_EQ(of_three(group, {AC, AC, JE}), "JE 0");
}

TEST(Groups, PointsOutOfRangeAreAJudgeError) {
  EXPECT_EQ(of_three({.min_points = 6, .max_points = 6}, {AC, AC, AC}), "AC 6");
  EXPECT_EQ(of_three({.max_points = 5}, {AC, AC, AC}), "JE 0");
  EXPECT_EQ(of_three({.min_points = 7}, {AC, AC, AC}), "JE 0");
  EXPECT_EQ(of_three({.min_points = 7}, {AC, WA, AC}), "WA 0");
}

TEST(Groups, ARejectedOrBarredGroupGivesNoPoints) {
  const auto groups = two_levels({.accepted_if_any_is = true});
  EXPECT_EQ(evaluated(groups, {WA, AC, AC, AC}), "AC 7");
  EXPECT_EQ(evaluated(groups, {AC, AC, AC, AC}, {"b"}), "AC 3");
}

TEST(Groups, AGraderIsGivenTheMembersResults) {
  const auto groups = two_levels({.grader_arguments = std::vector<std::string>()});
  const auto product = [](const Group& /*group*/, const std::vector<GroupResult>& members) {
    return GroupResult{members[1].verdict, members[0].points * members[1].points};
  };
  EXPECT_EQ(evaluated(groups, {AC, AC, AC, AC}, {}, product), "AC 21");
  EXPECT_EQ(evaluated(groups, {AC, AC, AC, TLE}, {}, product), "TLE 0");
}

TEST(Groups, ARejectionCutsOffNoMoreThanItMust) {
  const auto cut_by_first_test = [](std::vector<Group> groups) {
    const auto cuts = tests_cut_off(
        {.tests = std::vector<arbitro::Test>(4), .grouping = GroupScoring{std::move(groups)}});
    std::set<std::size_t> tests;
    for (const auto& [first, end] : cuts[0]) {
      for (std::size_t test = first; test < end; ++test) tests.insert(test);
    }
    return tests;
  };
  using Tests = std::set<std::size_t>;
  const Group stopping{.stops_at_rejection = true};
  EXPECT_EQ(cut_by_first_test(two_levels(stopping, stopping)), Tests({1, 2, 3}));
  EXPECT_EQ(cut_by_first_test(two_levels({}, stopping)), Tests({1}));
  EXPECT_EQ(cut_by_first_test(two_levels(stopping)), Tests({2, 3}));
  EXPECT_EQ(cut_by_first_test(two_levels(stopping, {.accepted_if_any_is = true})), Tests());
}

}  // namespace
}  // namespace arbitro::scoring
