#include "contest/team.hpp"

#include <algorithm>
#include <random>

#include "contest/standings_fixture.hpp"

namespace arbitro::contest {
namespace {

using testing::ElementsAre;

TEST(Affiliations, AreFoundByIdOrByNameInAnyCase) {
  Affiliations known;
  EXPECT_EQ(known.add_organization("Università di Pisa"), "universita-di-pisa");
  EXPECT_EQ(known.add_organization("UNIVERSITÀ DI PISA"), "universita-di-pisa");
  EXPECT_EQ(known.add_organization("universita-di-pisa"), "universita-di-pisa");
  EXPECT_EQ(known.organizations.size(), 1U);
}

TEST(Affiliations, GetDistinctValidIdsWhateverTheirNames) {
  Affiliations known;
  EXPECT_EQ(known.add_group("北京"), "group");
  EXPECT_EQ(known.add_group("上海"), "group-2");
  const std::string stem(60, 'a');
  const std::string first = known.add_group(stem + " east");
  const std::string second = known.add_group(stem + " west");
  EXPECT_NE(first, second);
  EXPECT_TRUE(is_icpc_id(first) && is_icpc_id(second));
}

TEST(TeamIds, FollowTheRulesOfTheIcpc) {
  for (const char* id : {"7", "team-07", "_a.b"}) EXPECT_FALSE(objection_to_team_id(id)) << id;
  for (const char* id : {"", "-a", ".a", "a.", "a b", "è", "user-1", "USER-1"})
    EXPECT_TRUE(objection_to_team_id(id)) << id;
  EXPECT_TRUE(objection_to_team_id(std::string(37, 'a')));
}

class TeamStandings : public StandingsFixture {
 protected:
  TeamStandings() { standings.columns.resize(1); }

  void add_team(const std::string& name, const std::vector<Submission>& submissions,
                Team team = {}) {
    Participant one{{std::ssize(standings.rows) + 1, name, name}};
    one.member.team = std::move(team);
    standings.rows.push_back(
        row_of(one, {cell_of(contest, period_of(contest, member, ""), Scoring::icpc, problem,
                             submissions, standings.frozen)}));
  }

  static std::vector<std::string> places_in(const Standings& ranked) {
    std::vector<std::string> places;
    places.reserve(ranked.rows.size());
    for (const Standings::Row& row : ranked.rows) {
      places.push_back(row.user.name + " " + std::to_string(row.rank) +
                       (row.cells[0].is_first_solve ? " first" : ""));
    }
    return places;
  }

  std::vector<std::string> places() {
    rank(standings);
    return places_in(standings);
  }

  Submission solve(Milliseconds time) { return at(time, judged(Verdict::AC)); }

  Standings standings{.scoring = Scoring::icpc};
};

TEST_F(TeamStandings, GiveAnUnofficialTeamNoRankOrFirstSolve) {
  add_team("guests", {solve(1min)}, {.is_unofficial = true});
  add_team("a", {solve(2min)});
  add_team("b", {solve(3min)});
  EXPECT_THAT(places(), ElementsAre("guests 1", "a 1 first", "b 2"));
  EXPECT_THAT(to_csv(standings), testing::HasSubstr("\r\n,guests,guests,1,1,1,1,0,,,yes\r\n1,a,"));
}

TEST_F(TeamStandings, TellTheFirstSolveWithinAMinute) {
  add_team("a", {solve(2min + 30s)});
  add_team("b", {solve(2min + 29s)});
  EXPECT_THAT(places(), ElementsAre("a 1", "b 1 first"));
}

TEST_F(TeamStandings, MarkNoFirstSolveWhileAnEarlierAttemptIsPending) {
  add_team("a", {at(1min), solve(3min)});
  add_team("b", {at(4min)});
  EXPECT_THAT(places(), ElementsAre("a 1 first", "b 2"));
  add_team("c", {at(2min)});
  EXPECT_THAT(places(), ElementsAre("a 1", "b 2", "c 2"));
}

TEST_F(TeamStandings, KeepAFirstSolveBehindTheFreeze) {
  standings.frozen = true;
  add_team("a", {solve(4h)});
  EXPECT_THAT(places(), ElementsAre("a 1"));
}

TEST_F(TeamStandings, RankAGroupAsIfItWereTheWholeContest) {
  std::seed_seq seed{7};
  std::mt19937 random(seed);
  const TeamFilter filter{.group = "north"};
  const auto ranks = [](const Standings& ranked) {
    std::vector<std::pair<Id, int>> pairs;
    pairs.reserve(ranked.rows.size());
    for (const Standings::Row& row : ranked.rows) pairs.emplace_back(row.user.id, row.rank);
    return pairs;
  };
  for (int round = 0; round < 200; ++round) {
    standings.rows.clear();
    for (int team = 0; team < 8; ++team) {
      const std::string group = random() % 2 == 0 ? "north" : "south";
      const bool is_unofficial = random() % 3 == 0;
      add_team(std::to_string(team), {solve(1min * (random() % 4))},
               {.groups = {group}, .is_unofficial = is_unofficial});
    }
    rank(standings);
    Standings alone = standings;
    std::erase_if(alone.rows, [&](const Standings::Row& row) { return !filter.selects(row); });
    rank(alone);
    ASSERT_EQ(ranks(filtered(standings, filter)), ranks(alone)) << round;
  }
}

}  // namespace
}  // namespace arbitro::contest
