#include <algorithm>
#include <array>
#include <random>

#include "base/text/csv.hpp"
#include "base/text/text.hpp"
#include "contest/standings_fixture.hpp"

namespace arbitro::contest {
namespace {

using enum Scoring;
using testing::ElementsAre;

using Entries = std::vector<std::pair<std::string, std::vector<Cell>>>;

/// `kinds` has a letter for each column. An 'l' means that a lower score is better.
Standings ranked(Scoring rules, std::string_view kinds, const Entries& entries) {
  Standings standings{.scoring = rules};
  for (const char kind : kinds) {
    Standings::Column& column = standings.columns.emplace_back();
    column.label = default_label(standings.columns.size() - 1);
    column.lower_is_better = kind == 'l';
  }
  for (const auto& [name, cells] : entries) {
    Standings::Row& row = standings.rows.emplace_back();
    row.user = {std::ssize(standings.rows), lower_case(name), name};
    row.cells = cells;
  }
  rank(standings);
  return standings;
}

/// Returns each row as "RANK NAME TOTAL".
std::vector<std::string> places(const Standings& standings) {
  std::vector<std::string> all;
  all.reserve(standings.rows.size());
  for (const Standings::Row& row : standings.rows)
    all.push_back(
        join({std::to_string(row.rank), row.user.display_name, row.total.rounded()}, " "));
  return all;
}

Cell points(const Score& score, std::optional<Duration> time = {}) {
  return {.score = score, .attempts = 1, .ranking_time = time};
}

Cell cost(const Score& score) { return {.score = score, .solved = true, .attempts = 1}; }

Cell solved(Milliseconds after, int rejections = 0) {
  return {1, true, rejections + 1, 0, after, after + rejections * 20min};
}

TEST(Standings, EqualsShareARankAndStandInTheOrderOfTheirNames) {
  const Score third = Score(100) / 3;
  Standings standings = ranked(ioi, "hh",
                               {{"Idle", {Cell(), Cell()}},
                                {"Team 10", {points(third), points(third * 2)}},
                                {"Nearly", {points(*Score::parse("99.999")), Cell()}},
                                {"team 9", {Cell(), points(100)}},
                                {"Failed", {points(0), points(0)}},
                                {"Top", {points(100), points(1)}}});
  const auto expected = ElementsAre("1 Top 101", "2 team 9 100", "2 Team 10 100", "4 Nearly 100",
                                    "5 Failed 0", "5 Idle 0");
  EXPECT_THAT(places(standings), expected);
  rank(standings);
  EXPECT_THAT(places(standings), expected);
}

TEST(Standings, IcpcGoesBySolvedThenPenaltyThenTheLastSolve) {
  const Cell failed{.attempts = 9};
  EXPECT_THAT(places(ranked(icpc, "hh",
                            {{"A", {solved(1min), failed}},
                             {"B", {solved(1min), Cell()}},
                             {"C", {solved(10min, 3), solved(31min)}},
                             {"D", {solved(10min), solved(90min)}},
                             {"E", {solved(60min), solved(20min, 1)}}})),
              ElementsAre("1 E 2", "2 D 2", "3 C 2", "4 A 1", "4 B 1"));
}

TEST(Standings, FastestGoesByScoreThenTime) {
  EXPECT_THAT(places(ranked(fastest, "hh",
                            {{"A", {points(50, 1us), points(49, 1us)}},
                             {"B", {points(100, 1us), points(0)}},
                             {"C", {points(50, 1001us), points(50, 1ms)}},
                             {"D", {points(50, 1500us), points(50, 500us)}},
                             {"E", {points(50, 1ms), points(50, 1ms)}}})),
              ElementsAre("1 D 100", "1 E 100", "3 C 100", "4 B 100", "5 A 99"));
}

TEST(Standings, WhereLowerIsBetterTheLowestLeads) {
  EXPECT_THAT(places(ranked(ioi, "l", {{"A", {points(0)}}, {"B", {cost(8)}}, {"C", {cost(2)}}})),
              ElementsAre("1 C 2", "2 B 8", "3 A 0"));
  EXPECT_THAT(places(ranked(ioi, "llh",
                            {{"A", {points(0), Cell(), points(60)}},
                             {"B", {cost(8), cost(0), Cell()}},
                             {"C", {cost(2), cost(4), points(10)}}})),
              ElementsAre("1 C 130", "2 B 125", "3 A 60"));
}

TEST(Standings, HaveNoTotalWhereAZeroWouldLookLikeTheBest) {
  const Standings alone = ranked(ioi, "l", {{"A", {cost(0)}}, {"B", {points(0)}}});
  EXPECT_TRUE(has_total(alone, alone.rows[0]));
  EXPECT_FALSE(has_total(alone, alone.rows[1]));
  const Standings mixed = ranked(ioi, "lh", {{"A", {points(0), Cell()}}});
  EXPECT_TRUE(has_total(mixed, mixed.rows[0]));
}

TEST(Standings, AreExportedWithTheColumnsOfTheirScoring) {
  const std::string start_of_file = "\uFEFFrank,username,name,";
  const Cell waiting{.pending = 2};
  EXPECT_EQ(to_csv(ranked(ioi, "hhh", {{"Zoë", {points(Score(100) / 3), points(0), waiting}}})),
            start_of_file + "total,A,B,C,pending\r\n1,zoë,Zoë,33.33,33.33,0,,2\r\n");
  EXPECT_EQ(to_csv(ranked(icpc, "hh", {{"Ada", {solved(7min, 2), waiting}}})),
            start_of_file + "solved,penalty,A minute,A attempts,B minute,B attempts,pending\r\n" +
                "1,ada,Ada,1,47,7,3,,0,2\r\n");
  EXPECT_EQ(to_csv(ranked(fastest, "h", {{"Ada", {points(100, 1234us)}}})),
            start_of_file + "total,ms,A,A ms,pending\r\n1,ada,Ada,100,1.234,100,1.234,0\r\n");
  EXPECT_EQ(to_csv(ranked(ioi, "l", {{"Ada", {points(0)}}})),
            start_of_file + "total,A,pending\r\n1,ada,Ada,,,0\r\n");
}

TEST(Standings, AreExportedWithNoFormula) {
  for (const Scoring rules : {ioi, icpc, fastest}) {
    for (const char* text : {"=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "\t=1", "\r=1", "a,=1",
                             "a\",=1,\"", "a\n=1", "a;=1;", "a;; \"@1"}) {
      Standings standings = ranked(rules, "h", {{text, {points(1)}}});
      standings.columns[0].label = text;
      std::vector<CsvRow> rows = parse_csv(to_csv(standings), ',');
      ASSERT_EQ(rows.size(), 2U) << text;
      EXPECT_EQ(rows[0].cells.size(), rows[1].cells.size()) << text;
      std::ranges::copy(parse_csv(to_csv(standings), ';'), std::back_inserter(rows));
      for (const CsvRow& row : rows)
        EXPECT_THAT(row.cells, testing::Each(testing::Not(testing::ContainsRegex("^\"*[-=+@]"))));
    }
  }
}

/// These contests have five contestants and three problems: a plain one, a race, and one where a
/// lower score is better.
class RandomContests : public StandingsFixture {
 protected:
  static constexpr int problem_count = 3;

  int below(int bound) { return static_cast<int>(random() % bound); }

  std::optional<Summary> any_result() {
    const int kind = below(8);
    if (kind == 0) return std::nullopt;
    const int first = 10 * below(3);
    const int second = 30 * below(2);
    const int third = 25 * below(3);
    Summary summary = kind <= 3
                          ? judged(std::array{Verdict::AC, Verdict::CE, Verdict::JE}[kind - 1])
                          : scoring(first, second, third);
    summary.group_verdict = below(2) == 0 ? Verdict::AC : Verdict::WA;
    return timed(summary, Duration(1 + below(5)));
  }

  void make_contest() {
    histories.assign(std::size_t{5} * problem_count, {});
    for (std::vector<Submission>& history : histories) {
      for (int count = below(6); count > 0; --count) {
        const Milliseconds time = 30min * (below(13) - 1);
        history.push_back(at(time, any_result()));
      }
    }
  }

  void change_all_behind_the_freeze() {
    for (std::vector<Submission>& history : histories) {
      std::ranges::shuffle(history, random);
      for (Submission& submission : history) {
        if (submission.time < *contest.freeze) continue;
        submission.summary = any_result();
        submission.status = submission.summary ? Status::done : Status::running;
        submission.is_being_rejudged = submission.summary && below(2) == 0;
      }
    }
  }

  std::pair<Entries, std::string> board(Scoring rules, bool frozen) {
    Entries entries;
    for (int index = 0; const std::vector<Submission>& history : histories) {
      const int column = index++ % problem_count;
      if (column == 0) entries.emplace_back(std::to_string(index), std::vector<Cell>());
      problem.ranks_by_speed = column == 1;
      problem.lower_is_better = column == 2;
      entries.back().second.push_back(cell(rules, history, frozen));
    }
    return {entries, to_csv(ranked(rules, "hhl", entries))};
  }

  std::seed_seq seed{2027};
  std::mt19937 random{seed};
  std::vector<std::vector<Submission>> histories;
};

TEST_F(RandomContests, HaveAFrozenBoardThatNoLaterResultChanges) {
  for (const Scoring rules : {ioi, icpc, fastest}) {
    int real_changes = 0;
    for (int round = 0; round < 100; ++round) {
      make_contest();
      const auto frozen = board(rules, true);
      const auto real = board(rules, false);
      change_all_behind_the_freeze();
      ASSERT_EQ(board(rules, true), frozen) << to_string(rules) << " " << round;
      if (board(rules, false) != real) ++real_changes;
    }
    EXPECT_GT(real_changes, 90);
  }
}

}  // namespace
}  // namespace arbitro::contest
