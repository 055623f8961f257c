#include "scoring/compute_scores.hpp"

#include <gtest/gtest.h>

namespace arbitro::scoring {
namespace {

/// "verdict score" of each subtask and then of the whole.
std::string tallied(std::vector<Subtask> subtasks, const std::vector<Judgement>& judgements,
                    bool all_tests = false) {
  Report report;
  for (const Judgement& judgement : judgements) report.tests.push_back({"", judgement});
  compute_scores(
      {.tests = std::vector<arbitro::Test>(judgements.size()), .subtasks = std::move(subtasks)},
      all_tests, report);
  std::string text;
  for (const SubtaskResult& subtask : report.subtasks) {
    text += to_string(subtask.verdict) + " " + subtask.score.rounded() + ", ";
  }
  return text + to_string(report.verdict) + " " + report.score.rounded();
}

Judgement right() { return {Verdict::AC, 1}; }
Judgement half() { return {Verdict::PA, Score(1) / 2}; }

TEST(Tally, MinTakesTheWorstTestAndSumTheMean) {
  EXPECT_EQ(tallied({{.points = 40, .tests = {0, 1}},
                     {.points = 60, .aggregation = Aggregation::sum, .tests = {0, 2, 1}}},
                    {right(), half(), {Verdict::TLE}}),
            "PA 20, TLE 30, PA 50");
}

TEST(Tally, ThirdsAddUpWithNoRoundingError) {
  const Subtask third{.points = 100, .aggregation = Aggregation::sum, .tests = {0, 1, 1}};
  EXPECT_EQ(tallied({third, third, third}, {right(), {Verdict::WA}}),
            "WA 33.33, WA 33.33, WA 33.33, WA 100");
}

TEST(Tally, AnUnmetRequirementCostsAllPointsDownTheChain) {
  const std::vector<Subtask> chain{{.name = "c", .points = 30, .tests = {2}, .prerequisites = {1}},
                                   {.name = "b", .points = 20, .tests = {1}, .prerequisites = {2}},
                                   {.name = "a", .points = 10, .tests = {0}}};
  EXPECT_EQ(tallied(chain, {half(), {}, {}}), "SKIP 0, SKIP 0, PA 5, PA 5");
  EXPECT_EQ(tallied(chain, {half(), right(), right()}, true), "AC 0, AC 0, PA 5, PA 5");
}

TEST(Tally, AJudgeErrorOutranksAnEarlierVerdict) {
  EXPECT_EQ(tallied({{.points = 1, .tests = {0, 1}}}, {{Verdict::WA}, {Verdict::JE}}),
            "JE 0, JE 0");
}

}  // namespace
}  // namespace arbitro::scoring
