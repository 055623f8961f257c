#include "contest/reveal.hpp"

#include <random>

#include "contest/medals.hpp"
#include "contest/standings_fixture.hpp"

namespace arbitro::contest {
namespace {

/// Plays a reveal's steps as the page does, with no scoring rule.
struct RevealPlayer {
  struct Line {
    std::size_t row = 0;
    Id user = 0;
    int rank = 0;
    RowTotal total;
    std::vector<Cell> cells;

    bool operator==(const Line& other) const {
      return std::tie(user, rank, total, cells) ==
             std::tie(other.user, other.rank, other.total, other.cells);
    }
  };

  explicit RevealPlayer(const Standings& standings) {
    lines.reserve(standings.rows.size());
    for (const Standings::Row& row : standings.rows)
      lines.push_back({lines.size(), row.user.id, row.rank, row_total(standings, row), row.cells});
  }

  auto find(std::size_t row) { return std::ranges::find(lines, row, &Line::row); }

  void play(const RevealStep& step) {
    if (!step.column) return;
    Line moved = *find(step.row);
    lines.erase(find(step.row));
    moved.cells[*step.column] = step.cell;
    lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(step.position), std::move(moved));
    for (std::size_t position = 0; position < step.order.size(); ++position)
      std::swap(lines[position], *find(step.order[position]));
    if (step.first_solver) find(*step.first_solver)->cells[*step.column].is_first_solve = true;
    for (const auto& [row, total] : step.totals) find(row)->total = total;
    for (const auto& [first, count, change] : step.ranks) {
      for (Line& line : std::span(lines).subspan(first, count)) line.rank += change;
    }
  }

  std::vector<Line> lines;
};

class RevealTest : public StandingsFixture {
 protected:
  int below(int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); }

  std::optional<Summary> random_result(const Handout& handout) {
    if (below(25) == 0) return std::nullopt;
    if (handout.lower_is_better)
      return costing(1 + below(6), below(4) == 0 ? Verdict::WA : Verdict::AC);
    return timed(below(2) == 0 ? judged(Verdict::AC) : scoring(20L * below(2), 30L * below(2), 0),
                 std::chrono::milliseconds(1 + below(3)));
  }

  /// The times and the names have few values, so that there are many ties and namesakes.
  void add_row(const std::vector<Handout>& handouts, bool is_all_hidden) {
    Participant one{{.id = 1 + std::ssize(real.rows), .display_name = std::to_string(below(9))}};
    if (below(5) > 0)
      one.member.team = Team{.groups = {below(2) == 0 ? "a" : "b"}, .is_unofficial = below(5) == 0};
    if (!is_all_hidden && below(6) == 0)
      one.member.adjustments["0"].score = below(2) == 0 ? std::optional<Score>(30) : std::nullopt;
    frozen.rows.push_back(row_of(one, {}));
    real.rows.push_back(row_of(one, {}));
    for (const Handout& handout : handouts) {
      std::vector<Submission> sent;
      for (int left = is_all_hidden ? 1 : below(4); left > 0; --left) {
        const auto time = is_all_hidden ? 240min + below(60) * 1min : 200min + below(5) * 20min;
        sent.push_back(at(time, is_all_hidden && !handout.lower_is_better
                                    ? judged(below(2) == 0 ? Verdict::AC : Verdict::WA)
                                    : random_result(handout)));
      }
      for (Standings* table : {&frozen, &real}) {
        table->rows.back().cells.push_back(cell_of(contest, period_of(contest, member, "sum"),
                                                   real.scoring, handout, sent, table == &frozen));
      }
    }
    for (Standings* table : {&frozen, &real}) adjust(table->rows.back(), one.member, *table);
  }

  void make(Scoring rules, int rows, const std::vector<Handout>& handouts, bool is_all_hidden) {
    real = {.scoring = rules};
    for (const Handout& handout : handouts) {
      real.columns.push_back({.slug = std::to_string(real.columns.size()),
                              .max_score = handout.max_score,
                              .lower_is_better = handout.lower_is_better,
                              .weight = rules == Scoring::icpc ? 1 : 1 + below(2)});
    }
    frozen = real;
    for (int row = 0; row < rows; ++row) add_row(handouts, is_all_hidden);
    rank(frozen);
    rank(real);
  }

  std::vector<Handout> random_problems() {
    std::vector<Handout> handouts(1 + below(4), problem);
    for (Handout& handout : handouts) {
      handout.lower_is_better = below(3) == 0;
      handout.ranks_by_speed = true;
      // Under this rule a later result can be worse, so rows also move down.
      if (below(3) == 0) handout.score_mode = ScoreMode::last_submission;
    }
    return handouts;
  }

  static Standings::Row& row_in(Standings& standings, Id user) {
    return *std::ranges::find(standings.rows, user,
                              [](const Standings::Row& row) { return row.user.id; });
  }

  /// Returns the real standings, with the frozen cells that are pending in the selected rows.
  Standings before_any_step(const TeamFilter& filter) {
    Standings table = real;
    for (Standings::Row& row : table.rows) {
      for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const Cell& hidden = row_in(frozen, row.user.id).cells[column];
        if (filter.selects(row) && hidden.pending > 0) row.cells[column] = hidden;
      }
    }
    rank(table);
    return table;
  }

  bool hides_something(const RevealPlayer::Line& line) {
    const auto has_same_result = [](Cell one, const Cell& other) {
      one.is_first_solve = other.is_first_solve;
      return one == other;
    };
    return !std::ranges::equal(line.cells, row_in(real, line.user).cells, has_same_result);
  }

  void check_reveal(const TeamFilter& filter) {
    const Reveal reveal = plan_reveal(frozen, real, filter);
    Standings expected = before_any_step(filter);
    Standings final_table = filtered(real, filter);
    RevealPlayer player(reveal.start);
    std::set<std::size_t> announced;
    for (const RevealStep& step : reveal.steps) {
      ASSERT_TRUE(player.lines == RevealPlayer(filtered(expected, filter)).lines);
      const auto line = player.find(step.row);
      ASSERT_EQ(hides_something(*line), step.column.has_value());
      for (auto lower = line + 1; lower != player.lines.end(); ++lower) {
        ASSERT_FALSE(hides_something(*lower));
        ASSERT_TRUE(step.column || announced.contains(lower->row));
      }
      if (step.column) {
        row_in(expected, line->user).cells[*step.column] =
            row_in(real, line->user).cells[*step.column];
        rank(expected);
      } else {
        ASSERT_TRUE(announced.insert(step.row).second);
        ASSERT_EQ(line->rank, row_in(final_table, line->user).rank);
      }
      player.play(step);
    }
    ASSERT_EQ(announced.size(), final_table.rows.size());
    ASSERT_TRUE(player.lines == RevealPlayer(final_table).lines);
  }

  std::mt19937 random{1};  // NOLINT(bugprone-random-generator-seed): The test must repeat.
  Standings frozen;
  Standings real;
};

TEST_F(RevealTest, EveryTableIsTheRankingOfWhatWasShownFromTheBottomAndTheLastIsFinal) {
  for (int round = 0; round < 300 && !HasFatalFailure(); ++round) {
    SCOPED_TRACE(round);
    const std::array rules{Scoring::icpc, Scoring::ioi, Scoring::fastest};
    make(rules.at(round % 3), below(14), random_problems(), false);
    check_reveal({});
    check_reveal({.group = "a"});
  }
}

TEST_F(RevealTest, AStepOfALargeContestListsOnlyWhatChanged) {
  make(Scoring::icpc, 2000, std::vector(12, problem), true);
  const Reveal reveal = plan_reveal(frozen, real, {});
  EXPECT_EQ(reveal.steps.size(), 2000 * 13);
  EXPECT_TRUE(std::ranges::all_of(reveal.steps, [](const RevealStep& step) {
    return step.order.empty() && step.totals.size() <= 1 && step.ranks.size() <= 3;
  }));
}

TEST_F(RevealTest, TooManyRowsAreRefusedUnlessAFilterLeavesFewer) {
  make(Scoring::icpc, most_revealed_rows + 1, {}, true);
  EXPECT_THROW(plan_reveal(frozen, real, {}), RevealTooLarge);
  EXPECT_NO_THROW(plan_reveal(frozen, real, {.group = "a"}));
}

TEST(Medals, TiesShareTheBetterOneAndNeitherGuestsNorEmptyRowsGetAny) {
  Standings table{.columns = {Standings::Column()}};
  for (const int score : {95, 90, 90, 70, 70, 60, 0})
    table.rows.push_back({User{.id = 1 + std::ssize(table.rows)}, {Cell{.score = score}}});
  table.rows[0].team = std::make_shared<const Team>(Team{.is_unofficial = true});
  rank(table);
  const auto medals = [&](const MedalCounts& counts) {
    std::string letters;
    for (const Standings::Row& row : table.rows)
      letters += std::string_view("-GSB").at(static_cast<std::size_t>(medal_of(row, counts)));
    return letters;
  };
  EXPECT_EQ(medals(default_medals(table)), "-GGBB--");
  EXPECT_EQ(medals({0, 3, 9}), "-SSSSB-");
  EXPECT_EQ(medals({0, 0, 0}), "-------");
  table.rows.resize(13);
  EXPECT_EQ(default_medals(table).gold, 2);
  table.rows.resize(300);
  EXPECT_EQ(default_medals(table).bronze, 4);
}

}  // namespace
}  // namespace arbitro::contest
