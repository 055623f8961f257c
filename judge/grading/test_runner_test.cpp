#include "grading/test_runner.hpp"

#include <algorithm>
#include <random>
#include <thread>

#include <gtest/gtest.h>

#include "scoring/compute_scores.hpp"

namespace arbitro::grading {
namespace {

struct Scenario {
  Problem problem;
  std::vector<Judgement> truth;
};

Scenario random_scenario(unsigned seed) {
  std::mt19937 random(seed);
  Scenario scenario;
  Problem& problem = scenario.problem;
  for (std::size_t index = 0, count = 1 + random() % 5; index < count; ++index) {
    Subtask subtask{.name = std::to_string(index),
                    .points = static_cast<std::int64_t>(1 + random() % 30),
                    .aggregation = random() % 3 == 0 ? Aggregation::sum : Aggregation::min};
    if (index > 0 && random() % 3 == 0) subtask.tests = problem.subtasks[random() % index].tests;
    if (index > 0 && random() % 3 == 0) subtask.prerequisites = {random() % index};
    for (std::size_t own = 1 + random() % 4; own > 0; --own) {
      subtask.tests.push_back(problem.tests.size());
      problem.tests.emplace_back();
      const std::array<Judgement, 3> kinds{
          {{Verdict::WA, 0}, {Verdict::PA, Score(1) / 2}, {Verdict::AC, 1}}};
      scenario.truth.push_back(kinds[std::min<std::size_t>(random() % 7, 2)]);
    }
    problem.subtasks.push_back(subtask);
  }
  return scenario;
}

Report run(const Scenario& scenario, bool all_tests, std::size_t threads) {
  const auto judge = [&](std::size_t test, const std::stop_token& stop) {
    if (threads > 1) std::this_thread::sleep_for(std::chrono::microseconds(test * 7 % 5 * 60));
    if (stop.stop_requested()) throw Cancelled();
    return TestResult{.judgement = scenario.truth[test]};
  };
  Progress silent;
  Report report{.tests = run_tests(scenario.problem, all_tests, threads, judge, silent)};
  scoring::compute_scores(scenario.problem, all_tests, report);
  return report;
}

std::string verdicts(const Report& report) {
  std::string text;
  for (const TestResult& test : report.tests) text += to_string(test.judgement.verdict) + " ";
  return text;
}

TEST(TestRunner, SkippingChangesNoScoreAndDoesNotDependOnThreads) {
  int with_skips = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    const Scenario scenario = random_scenario(seed);
    const Report serial = run(scenario, false, 1);
    const Report complete = run(scenario, true, 1);
    EXPECT_EQ(verdicts(run(scenario, false, 6)), verdicts(serial)) << "seed " << seed;
    EXPECT_EQ(serial.score, complete.score) << "seed " << seed;
    EXPECT_EQ(verdicts(complete).find("SKIP"), std::string::npos);
    with_skips += verdicts(serial) != verdicts(complete) ? 1 : 0;
  }
  EXPECT_GT(with_skips, 100);
}

TEST(TestRunner, JudgeErrorsDoNotDependOnThreadsEither) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    Scenario scenario = random_scenario(seed);
    scenario.truth[seed % scenario.truth.size()] = {Verdict::JE};
    std::ranges::reverse(scenario.problem.subtasks.back().tests);
    EXPECT_EQ(verdicts(run(scenario, false, 6)), verdicts(run(scenario, false, 1)))
        << "seed " << seed;
  }
}

TEST(TestRunner, AJudgeErrorIsMetOnceWhateverTheThreads) {
  Scenario scenario{.truth = {{Verdict::AC, 1}, {Verdict::JE}, {Verdict::JE}, {Verdict::AC, 1}}};
  scenario.problem.tests.resize(4);
  scenario.problem.subtasks = {{.aggregation = Aggregation::sum, .tests = {0, 1, 2, 3}}};
  for (const std::size_t threads : {1, 4}) {
    EXPECT_EQ(verdicts(run(scenario, false, threads)), "AC JE SKIP SKIP ");
    EXPECT_EQ(verdicts(run(scenario, true, threads)), "AC JE JE AC ");
  }
}

TEST(TestRunner, AJudgeErrorInATestThatDoesNotCountIsForgotten) {
  Scenario scenario{.truth = {{Verdict::AC, 1},
                              {Verdict::AC, 1},
                              {Verdict::WA},
                              {Verdict::JE},
                              {Verdict::AC, 1},
                              {Verdict::AC, 1}}};
  scenario.problem.tests.resize(6);
  scenario.problem.subtasks = {{.tests = {0, 1, 2, 3}}, {.tests = {4, 5}}};
  for (int round = 0; round < 50; ++round) {
    EXPECT_EQ(verdicts(run(scenario, false, 6)), "AC AC WA SKIP AC AC ");
  }
}

/// Adds a group with random rules and members. Each group directly under the root is a subtask.
std::size_t add_random_group(Scenario& scenario, std::mt19937& random, int depth) {
  Problem& problem = scenario.problem;
  std::vector<Group>& groups = problem.grouping->groups;
  const std::size_t index = groups.size();
  groups.emplace_back();
  Group group{.name = depth == 0 ? "" : std::to_string(index),
              .stops_at_rejection = random() % 2 == 0,
              .points = static_cast<Group::Points>(random() % 4),
              .verdicts = static_cast<Group::Verdicts>(random() % 3),
              .accepted_if_any_is = random() % 3 == 0,
              .only_last_counts = depth == 0 && random() % 4 == 0};
  if (depth == 1) problem.subtasks.push_back({.name = group.name});
  for (std::size_t left = 1 + random() % 3; left > 0; --left) {
    if (depth == 0 || (depth < 3 && random() % 3 == 0)) {
      group.members.push_back({true, add_random_group(scenario, random, depth + 1)});
      continue;
    }
    group.members.push_back({false, problem.tests.size()});
    problem.subtasks.back().tests.push_back(problem.tests.size());
    problem.tests.push_back({.points_rule = {static_cast<std::int64_t>(2 + random() % 9), 1}});
    const std::array<Judgement, 4> kinds{
        {{Verdict::WA}, {Verdict::TLE}, {Verdict::PA, Score(1) / 2}, {Verdict::AC, 1}}};
    scenario.truth.push_back(kinds[std::min<std::size_t>(random() % 9, 3)]);
  }
  groups[index] = std::move(group);
  return index;
}

std::string scores(const Report& report) {
  std::string text = to_string(*report.group_verdict) + " " + report.score.rounded(9);
  for (const SubtaskResult& subtask : report.subtasks) text += " " + subtask.score.rounded(9);
  return text;
}

TEST(TestRunner, NorDoesSkippingUnderATreeOfGroups) {
  int with_skips_and_points = 0;
  for (unsigned seed = 0; seed < 600; ++seed) {
    std::mt19937 random(seed);
    Scenario scenario{{.grouping = GroupScoring()}};
    add_random_group(scenario, random, 0);
    const Report serial = run(scenario, false, 1);
    const Report complete = run(scenario, true, 1);
    EXPECT_EQ(verdicts(run(scenario, false, 6)), verdicts(serial)) << "seed " << seed;
    EXPECT_EQ(scores(serial), scores(complete)) << "seed " << seed;
    with_skips_and_points += verdicts(serial) != verdicts(complete) && serial.score > 0 ? 1 : 0;
  }
  EXPECT_GT(with_skips_and_points, 100);
}

}  // namespace
}  // namespace arbitro::grading
