#include "contest/standings.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "base/text/text.hpp"

namespace arbitro::contest {
namespace {

using Row = Standings::Row;

/// Converts a lower-is-better score to points that can be added to other problems' scores. The
/// `lowest` score earns 100 points: if that is 40, a score of 50 earns 80.
Score relative_points(const Score& score, const Score& lowest) {
  return lowest > 0 ? 100 * lowest / score : 100 / (score + lowest * -1 + 1);
}

void add_column(Standings& standings, std::size_t column) {
  const Score zero;
  const bool needs_lowest = is_relative(standings, column);
  const Score& weight = standings.columns[column].weight;
  const bool is_weighted = weight != 1;
  std::optional<Score> lowest;
  for (const Row& row : standings.rows) {
    const Cell& cell = row.cells.at(column);
    if (needs_lowest && cell.solved && (!lowest || cell.score < *lowest)) lowest = cell.score;
  }
  for (Row& row : standings.rows) {
    const Cell& cell = row.cells[column];
    if (needs_lowest) {
      if (cell.solved) row.total = row.total + weight * relative_points(cell.score, *lowest);
    } else if (cell.score != zero) {
      row.total = row.total + (is_weighted ? weight * cell.score : cell.score);
    }
    row.penalty += cell.penalty;
    if (cell.ranking_time)
      row.ranking_time = row.ranking_time.value_or(Duration()) + *cell.ranking_time;
  }
}

/// A row's sort key, computed once before sorting.
struct Place {
  Row* row = nullptr;
  bool is_last = false;
  std::array<std::int64_t, 2> tie_breaks{};  ///< Lower values rank higher.
  std::string name;
};

Place place_of(Row& row, Scoring scoring, bool lowest_first) {
  Place place{&row, lowest_first && !row.cells[0].solved, {}, lower_case(row.user.display_name)};
  Milliseconds last_solve{};
  std::int64_t missing_times = 0;
  for (const Cell& cell : row.cells) {
    last_solve = std::max(last_solve, cell.solved_after.value_or(Milliseconds()));
    if (!cell.ranking_time) ++missing_times;
  }
  if (scoring == Scoring::icpc) place.tie_breaks = {row.penalty.count(), last_solve.count()};
  if (scoring == Scoring::fastest)
    place.tie_breaks = {missing_times, row.ranking_time.value_or(Duration()).count()};
  return place;
}

/// Compares two rows by rank. The row that ranks higher compares as less.
std::strong_ordering compare(const Place& left, const Place& right, bool lowest_first) {
  if (left.is_last != right.is_last) return left.is_last <=> right.is_last;
  const auto order =
      lowest_first ? left.row->total <=> right.row->total : right.row->total <=> left.row->total;
  return std::is_neq(order) ? order : left.tie_breaks <=> right.tie_breaks;
}

void mark_namesakes(const std::vector<Place>& places) {
  std::unordered_map<std::string_view, int> uses(places.size());
  for (const Place& place : places) ++uses[place.name];
  for (const Place& place : places) place.row->has_namesake = uses[place.name] > 1;
}

void mark_first_solve(Standings& standings, std::size_t column) {
  Cell* first = nullptr;
  const auto order = [](const Cell& cell) {
    return std::tie(cell.accepted_after, cell.best_submission);
  };
  for (Row& row : standings.rows) {
    Cell& cell = row.cells[column];
    cell.is_first_solve = false;
    if (row.is_official() && cell.accepted_after &&
        (first == nullptr || order(cell) < order(*first)))
      first = &cell;
  }
  if (first == nullptr) return;
  first->is_first_solve = std::ranges::none_of(standings.rows, [&](const Row& row) {
    const Cell& cell = row.cells[column];
    return row.is_official() && &cell != first && cell.pending_after &&
           cell.pending_after <= first->accepted_after;
  });
}

bool ranks_lowest_first(const Standings& standings) {
  return standings.scoring != Scoring::icpc && standings.columns.size() == 1 &&
         standings.columns[0].lower_is_better;
}

}  // namespace

bool is_relative(const Standings& standings, std::size_t column) {
  return standings.scoring != Scoring::icpc && standings.columns.size() > 1 &&
         standings.columns[column].lower_is_better;
}

void rank(Standings& standings) {
  const Score zero;
  for (Row& row : standings.rows) {
    row.total = zero;
    row.penalty = {};
    row.ranking_time.reset();
  }
  for (std::size_t column = 0; column < standings.columns.size(); ++column) {
    add_column(standings, column);
    if (standings.scoring == Scoring::icpc) mark_first_solve(standings, column);
  }

  const bool lowest_first = ranks_lowest_first(standings);
  std::vector<Place> places;
  places.reserve(standings.rows.size());
  for (Row& row : standings.rows) places.push_back(place_of(row, standings.scoring, lowest_first));
  std::ranges::sort(places, [&](const Place& left, const Place& right) {
    if (const auto order = compare(left, right, lowest_first); std::is_neq(order))
      return std::is_lt(order);
    return left.name == right.name ? left.row->user.id < right.row->user.id
                                   : naturally_before(left.name, right.name);
  });
  int officials = 0;
  for (std::size_t index = 0; index < places.size(); ++index) {
    const bool ties =
        index > 0 && std::is_eq(compare(places[index - 1], places[index], lowest_first));
    places[index].row->rank = ties ? places[index - 1].row->rank : officials + 1;
    if (places[index].row->is_official()) ++officials;
  }
  mark_namesakes(places);
  std::vector<Row> sorted;
  sorted.reserve(places.size());
  for (const Place& place : places) sorted.push_back(std::move(*place.row));
  standings.rows = std::move(sorted);
}

Row row_of(const Participant& participant, std::vector<Cell> cells) {
  const std::optional<Team>& team = participant.member.team;
  return {participant.user, std::move(cells), team ? std::make_shared<const Team>(*team) : nullptr};
}

bool TeamFilter::selects(const Row& row) const {
  if (!row.team) return is_empty();
  return (organization.empty() || row.team->organization == organization) &&
         (group.empty() || std::ranges::count(row.team->groups, group) > 0);
}

Standings filtered(const Standings& standings, const TeamFilter& filter) {
  Standings part{
      standings.scoring, standings.frozen, standings.columns, {}, standings.affiliations};
  std::vector<int> official_ranks;
  for (const Row& row : standings.rows) {
    if (!filter.selects(row)) continue;
    // The official rows that did better than a row are exactly those with a lower rank.
    const auto better = std::ranges::lower_bound(official_ranks, row.rank) - official_ranks.begin();
    part.rows.emplace_back(row).rank = static_cast<int>(better) + 1;
    if (row.is_official()) official_ranks.push_back(row.rank);
  }
  return part;
}

bool has_total(const Standings& standings, const Row& row) {
  return !ranks_lowest_first(standings) || row.cells.at(0).solved;
}

}  // namespace arbitro::contest
