#include "contest/standings_fixture.hpp"

namespace arbitro::contest {
namespace {

using enum Scoring;
using enum Verdict;

class Cells : public StandingsFixture {};

TEST_F(Cells, IoiTakesTheBestOfEachSubtask) {
  EXPECT_EQ(cell(ioi, {}), Cell());
  std::vector all{at(1min, scoring(20, 0, 0)), at(2min, scoring(0, 10, Score(50) / 3)),
                  at(3min, scoring(5, 30, 0)), at(4min, judged(CE))};
  EXPECT_EQ(cell(ioi, all).score, Score(200) / 3);
  EXPECT_EQ(cell(ioi, all).attempts, 4);
  EXPECT_FALSE(cell(ioi, all).solved);
  all.push_back(at(5min, scoring(0, 0, 50)));
  EXPECT_EQ(cell(ioi, all).score, 100);
  EXPECT_TRUE(cell(ioi, all).solved);
}

TEST_F(Cells, IoiCombinesRevisionsOnlyIfTheyHaveTheSameSubtasks) {
  const auto beside = [&](const Summary& revised) {
    return cell(ioi, {at(1min, scoring(20, 0, 0)), at(2min, scoring(0, 30, 0)), at(3min, revised)})
        .score;
  };
  Summary revised = scoring(0, 0, 40);
  revised.tests = "other tests";
  EXPECT_EQ(beside(revised), 90);
  std::swap(revised.subtasks[0], revised.subtasks[2]);
  EXPECT_EQ(beside(revised), 90);
  revised.subtasks[0].name = "renamed";
  EXPECT_EQ(beside(revised), 50);

  // The old 20 and 30 and the new 80 would add up to more than the maximum score.
  revised = scoring(0, 0, 80);
  revised.subtasks = {{"1", 0, 10}, {"2", 0, 10}, {"3", 80, 80}};
  EXPECT_EQ(beside(revised), 80);
}

TEST_F(Cells, IoiTakesOneSubmissionWhereSubtasksDoNotAddUp) {
  Summary capped = scoring(0, 0, 50);
  capped.score = 25;
  EXPECT_EQ(cell(ioi, {at(1min, scoring(20, 0, 0)), at(2min, capped)}).score, 25);
  problem.subtasks_add_up = false;
  EXPECT_EQ(cell(ioi, {at(1min, scoring(0, 30, 0)), at(2min, scoring(20, 0, 0))}).score, 30);
}

TEST_F(Cells, AProblemMayCountOnlyItsBestOrItsLastSubmission) {
  const std::vector all{at(1min, scoring(0, 30, 0)), at(2min, scoring(20, 0, 0))};
  problem.score_mode = ScoreMode::best_submission;
  EXPECT_EQ(cell(ioi, all).score, 30);
  problem.score_mode = ScoreMode::last_submission;
  EXPECT_EQ(cell(ioi, all).score, 20);
}

TEST_F(Cells, ARoundedTotalIsCombinedFromExactSubtasks) {
  problem.score_places = 0;
  std::vector results{scoring(Score(31) / 3, 0, 0), scoring(0, Score(31) / 3, 0)};
  results[0].score = 10;  // The other result is from a revision that did not round.
  EXPECT_EQ(cell(ioi, {at(1min, results[0]), at(2min, results[1])}).score, 21);
}

TEST_F(Cells, AJudgeErrorIsPendingAndGivesNoPoints) {
  Summary broken = scoring(20, 30, 0);
  broken.verdict = JE;
  EXPECT_EQ(cell(ioi, {at(1min, broken), at(2min), at(3min, scoring(20, 0, 0))}),
            (Cell{.score = 20, .attempts = 1, .pending = 2}));
}

TEST_F(Cells, WhereLowerIsBetterARejectedZeroIsNoScore) {
  problem.lower_is_better = true;
  problem.max_score = 0;
  EXPECT_EQ(cell(ioi, {at(1min, costing(0, WA))}), Cell{.attempts = 1});
  EXPECT_EQ(cell(ioi, {at(1min, costing(9)), at(2min, costing(7)), at(3min, costing(0, WA))}),
            (Cell{.score = 7, .solved = true, .attempts = 3}));
}

TEST_F(Cells, IcpcChargesForEachRejectionBeforeTheFirstAcceptance) {
  const std::vector all{at(1min, judged(WA)),        at(2min, scoring(20, 30, 0)),
                        at(3min, judged(TLE)),       at(4min, judged(PA)),
                        at(31min - 1ms, judged(AC)), at(40min, judged(WA)),
                        at(50min, judged(AC)),       at(60min)};
  EXPECT_EQ(
      cell(icpc, all),
      (Cell{.score = 1, .solved = true, .attempts = 5, .solved_after = 30min, .penalty = 110min}));
  contest.penalty = 5min;
  EXPECT_EQ(cell(icpc, all).penalty, 50min);
  EXPECT_EQ(cell(icpc, {all[0], all[1]}), Cell{.attempts = 2});
}

TEST_F(Cells, IcpcChargesNothingForACompileErrorOrAJudgeError) {
  const Cell solved =
      cell(icpc, {at(1min, judged(CE)), at(2min, judged(JE)), at(9min, judged(AC))});
  EXPECT_EQ(solved.penalty, 9min);
  EXPECT_EQ(solved.attempts, 1);
  EXPECT_EQ(solved.pending, 1);
}

TEST_F(Cells, GoByTheTimeOfSubmissionWhicheverIsSavedOrGradedFirst) {
  std::vector all{at(20min, judged(AC)), at(15min, judged(WA)), at(10min)};
  EXPECT_EQ(cell(icpc, all).penalty, 40min);
  all[2].summary = judged(AC);
  EXPECT_EQ(cell(icpc, all).penalty, 10min);

  const std::vector together{at(1min, judged(WA)), at(1min, judged(AC))};
  EXPECT_EQ(cell(icpc, {together[1], together[0]}).penalty, 21min);
}

TEST_F(Cells, CountFromTheStartUntilJustBeforeTheEnd) {
  contest.late_submissions = true;
  for (const Scoring rules : {ioi, icpc, fastest}) {
    EXPECT_EQ(cell(rules, {at(-1ms, judged(AC)), at(5h, judged(AC)), at(6h)}), Cell());
    EXPECT_TRUE(cell(rules, {at(0ms, judged(AC))}).solved);
    EXPECT_TRUE(cell(rules, {at(5h - 1ms, judged(AC))}).solved);
  }
}

TEST_F(Cells, FastestTakesTheQuickestOfTheBestSubmissions) {
  problem.ranks_by_speed = true;
  const std::vector all{at(1min, timed(scoring(20, 30, 0), 9ms)),
                        at(2min, timed(scoring(20, 30, 0), 7ms)), at(3min, scoring(20, 30, 0)),
                        at(4min, timed(scoring(20, 0, 20), 1ms))};
  EXPECT_EQ(cell(fastest, all), (Cell{.score = 50, .attempts = 4, .ranking_time = 7ms}));
  const Cell by_subtask{.score = 70, .attempts = 4};
  EXPECT_EQ(cell(ioi, all), by_subtask);
  problem.ranks_by_speed = false;
  EXPECT_EQ(cell(fastest, all), by_subtask);
}

TEST_F(Cells, WithholdWhatWasSubmittedFromTheFreezeOn) {
  const std::vector all{at(4h - 1ms, scoring(20, 0, 0)), at(4h, judged(AC)),
                        at(4h + 1min, judged(CE))};
  EXPECT_EQ(cell(ioi, all, true), (Cell{.score = 20, .attempts = 1, .pending = 2}));
  EXPECT_EQ(cell(icpc, all, true), (Cell{.attempts = 1, .pending = 2}));
  EXPECT_EQ(cell(icpc, all).penalty, 260min);
}

}  // namespace
}  // namespace arbitro::contest
