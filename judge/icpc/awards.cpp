#include "icpc/awards.hpp"

#include <fmt/core.h>

#include "contest/medals.hpp"
#include "icpc/json.hpp"

namespace arbitro::icpc {
namespace {

/// Gives awards to the official rows of some standings.
class Awarder {
 public:
  using Row = contest::Standings::Row;

  Awarder(std::vector<FeedObject>& objects, const contest::Standings& standings, int kinds)
      : objects_(objects), kinds_(kinds) {
    for (const Row& row : standings.rows) {
      if (row.is_official()) rows_.push_back(&row);
    }
  }

  const std::vector<const Row*>& rows() const { return rows_; }

  void give(const std::string& id, const std::string& citation,
            const std::function<bool(const Row&)>& earns) const {
    Json teams = Json::array();
    for (const Row* row : rows_) {
      if (earns(*row)) teams.push_back(team_id_of(row->user));
    }
    add_object(objects_, ObjectType::awards, audience_of(kinds_),
               {{"id", id_from(id)}, {"citation", citation}, {"team_ids", std::move(teams)}});
  }

  void give_to_leaders(const std::string& id, const std::string& citation) const {
    give(id, citation, [](const Row& row) { return row.total > 0 && row.rank == 1; });
  }

 private:
  std::vector<FeedObject>& objects_;
  int kinds_;
  std::vector<const Row*> rows_;
};

/// Below the medals, teams are ranked only by how many problems they solved. Those who solved fewer
/// than the median team, or none, get an honorable mention.
void give_lower_ranks(const Awarder& awarder, const contest::MedalCounts& medals) {
  using Row = Awarder::Row;
  const std::vector<const Row*>& rows = awarder.rows();
  const Score least = rows.empty() ? 1 : std::max<Score>(rows[(rows.size() - 1) / 2]->total, 1);
  const auto has_medal = [&](const Row& row) {
    return contest::medal_of(row, medals) != contest::Medal::none;
  };
  std::optional<Score> previous;
  for (const Row* first : rows) {
    if (has_medal(*first) || first->total < least || previous == first->total) continue;
    previous = first->total;
    awarder.give(fmt::format("rank-{}", first->rank), fmt::format("Rank {}", first->rank),
                 [&](const Row& row) { return !has_medal(row) && row.total == first->total; });
  }
  awarder.give("honorable-mention", "Honorable mention",
               [&](const Row& row) { return !has_medal(row) && row.total < least; });
}

}  // namespace

void add_awards(std::vector<FeedObject>& objects, const contest::Standings& standings, int kinds) {
  const Awarder awarder(objects, standings, kinds);
  awarder.give_to_leaders("winner", "Winner");
  for (const contest::Group& group : standings.affiliations.groups) {
    const contest::Standings own = contest::filtered(standings, {.group = group.id});
    Awarder(objects, own, kinds)
        .give_to_leaders("group-winner-" + group.id, "Winner of " + group.name);
  }
  if (standings.scoring != contest::Scoring::icpc) return;

  const contest::MedalCounts medals = contest::default_medals(standings);
  const auto give_medal = [&](const std::string& metal, contest::Medal medal) {
    awarder.give(lower_case(metal) + "-medal", metal + " medal",
                 [&](const Awarder::Row& row) { return contest::medal_of(row, medals) == medal; });
  };
  give_medal("Gold", contest::Medal::gold);
  give_medal("Silver", contest::Medal::silver);
  give_medal("Bronze", contest::Medal::bronze);
  give_lower_ranks(awarder, medals);
  for (std::size_t index = 0; index < standings.columns.size(); ++index) {
    const contest::Standings::Column& column = standings.columns[index];
    awarder.give("first-to-solve-" + id_from(column.slug), "First to solve problem " + column.label,
                 [&](const Awarder::Row& row) { return row.cells[index].is_first_solve; });
  }
}

}  // namespace arbitro::icpc
