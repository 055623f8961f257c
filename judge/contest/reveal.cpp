// A row's hidden cells are shown from left to right, so the row goes through a known series of
// versions. One call of rank() orders the present and the coming versions of many rows, as if each
// were a contestant. After that, a step only compares the integers that rank() gave its versions.
//
// rank() is called again when a step needs a version that was not ranked, or changes the lowest
// score of a problem whose points are relative to that score.
#include "contest/reveal.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>
#include <unordered_map>

namespace arbitro::contest {
namespace {

/// These bound the memory of one call of rank(), the time of all calls, and the size of the steps.
constexpr std::size_t most_cells_ahead = 400'000;
constexpr std::size_t most_cells_ranked = 4'000'000;
constexpr std::size_t most_totals_listed = 200'000;

bool is_hidden_by_freeze(const Cell& frozen, Cell real) {
  real.is_first_solve = frozen.is_first_solve;
  return frozen.pending > 0 && frozen != real;
}

/// Returns `real` ranked again, with the frozen cells of the selected rows in place of their own.
Standings with_hidden_cells(const Standings& frozen, Standings real, const TeamFilter& filter) {
  std::unordered_map<Id, const Standings::Row*> frozen_rows;
  for (const Standings::Row& row : frozen.rows) frozen_rows[row.user.id] = &row;
  for (Standings::Row& row : real.rows) {
    const auto found = frozen_rows.find(row.user.id);
    if (found == frozen_rows.end() || !filter.selects(row)) continue;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const Cell& cell = found->second->cells.at(column);
      if (is_hidden_by_freeze(cell, row.cells[column])) row.cells[column] = cell;
    }
  }
  rank(real);
  return real;
}

/// Returns whether another official row's cell keeps `solve` from being marked as the first.
bool delays_first_solve(const Cell& other, const Cell& solve) {
  Standings pair{.scoring = Scoring::icpc, .columns = {Standings::Column()}};
  pair.rows.push_back({User{.id = 1}, {solve}});
  pair.rows.push_back({User{.id = 2}, {other}});
  rank(pair);
  return std::ranges::none_of(pair.rows, [](const Standings::Row& row) {
    return row.user.id == 1 && row.cells[0].is_first_solve;
  });
}

class RevealPlanner {
 public:
  /// `others` are the rows that the filter leaves out.
  RevealPlanner(const Standings& start, const Standings& end, std::vector<Standings::Row> others)
      : start_(start),
        others_(std::move(others)),
        order_(start.rows.size()),
        lowest_(start.columns.size()),
        first_solves_(start.columns.size()) {
    std::unordered_map<Id, const Standings::Row*> final_rows;
    for (const Standings::Row& row : end.rows) final_rows[row.user.id] = &row;
    entries_.reserve(start.rows.size());
    for (const Standings::Row& row : start.rows) add_entry(row, *final_rows.at(row.user.id));
    std::iota(order_.begin(), order_.end(), 0);
    for (std::size_t column = 0; column < start.columns.size(); ++column) {
      if (is_relative(start_, column)) lowest_[column] = lowest_in(column);
      await_first_solve(column);
    }
    if (std::ranges::none_of(start.columns, &Standings::Column::lower_is_better)) others_.clear();
  }

  std::vector<RevealStep> steps() {
    std::vector<RevealStep> steps;
    steps.reserve(entries_.size());
    for (std::size_t announced = 0; announced < entries_.size();) {
      const std::size_t position = lowest_with([](const Entry& one) { return !one.is_announced; });
      Entry& entry = entries_[order_[position]];
      if (entry.hidden.empty() && entry.rank == entry.real->rank) {
        entry.is_announced = true;
        ++announced;
        steps.push_back({.row = order_[position], .position = position});
      } else {
        steps.push_back(show(lowest_with([](const Entry& one) { return !one.hidden.empty(); })));
      }
    }
    return steps;
  }

 private:
  /// What rank() said of one version of a row. Tied versions have the same `tier`.
  struct Version {
    std::size_t order = 0;
    int tier = 0;
    RowTotal total;
  };
  struct Entry {
    const Standings::Row* real = nullptr;
    std::vector<Cell> cells;
    std::vector<std::size_t> hidden;  ///< The columns that are still hidden, the leftmost last.
    std::vector<Version> versions;    ///< The coming versions, the next one last.
    Version present;
    int rank = 0;
    bool is_official = true;
    bool is_announced = false;
  };
  /// A first solve that is marked once the cells of the `awaited` rows have been shown.
  struct FirstSolve {
    std::size_t row = 0;
    std::set<std::size_t> awaited;
  };

  void add_entry(const Standings::Row& row, const Standings::Row& real) {
    Entry entry{.real = &real, .cells = row.cells, .rank = row.rank};
    entry.present.total = row_total(start_, row);
    entry.is_official = row.is_official();
    for (std::size_t column = row.cells.size(); column-- > 0;) {
      if (is_hidden_by_freeze(row.cells[column], real.cells[column]))
        entry.hidden.push_back(column);
    }
    entries_.push_back(std::move(entry));
  }

  void await_first_solve(std::size_t column) {
    const auto solver = std::ranges::find_if(
        entries_, [&](const Entry& one) { return one.real->cells[column].is_first_solve; });
    if (solver == entries_.end()) return;
    FirstSolve& first = first_solves_[column];
    first.row = static_cast<std::size_t>(solver - entries_.begin());
    for (std::size_t row = 0; row < entries_.size(); ++row) {
      const Entry& entry = entries_[row];
      if (!entry.is_official || std::ranges::count(entry.hidden, column) == 0) continue;
      if (row == first.row || delays_first_solve(entry.cells[column], solver->real->cells[column]))
        first.awaited.insert(row);
    }
  }

  /// Returns the last position whose entry passes `test`. There must be one.
  template <typename Test>
  std::size_t lowest_with(const Test& test) const {
    std::size_t position = order_.size() - 1;
    while (!test(entries_[order_.at(position)])) --position;
    return position;
  }

  std::optional<Score> lowest_in(std::size_t column) const {
    std::optional<Score> lowest;
    const auto consider = [&](const Cell& cell) {
      if (cell.solved && (!lowest || cell.score < *lowest)) lowest = cell.score;
    };
    for (const Entry& entry : entries_) consider(entry.cells[column]);
    for (const Standings::Row& row : others_) consider(row.cells[column]);
    return lowest;
  }

  bool beats_lowest(std::size_t column, const Cell& cell) const {
    return is_relative(start_, column) && cell.solved &&
           (!lowest_[column] || cell.score < *lowest_[column]);
  }

  /// Follows the replacement of `old` by `fresh`. Returns whether the lowest score has changed.
  bool update_lowest(std::size_t column, const Cell& old, const Cell& fresh) {
    if (!beats_lowest(column, fresh) && lowest_[column] != old.score) return false;
    const std::optional<Score> lowest = lowest_in(column);
    return std::exchange(lowest_[column], lowest) != lowest;
  }

  /// Appends the present version of `row` to `table`, and up to `most` coming ones. It stops before
  /// a version that would change the other rows' totals. Returns the number of coming versions.
  std::size_t add_versions(Standings& table, std::size_t row, std::size_t most) {
    Entry& entry = entries_[row];
    table.rows.push_back({entry.real->user, entry.cells});
    std::size_t count = 0;
    for (const std::size_t column : std::views::reverse(entry.hidden)) {
      if (count == most || beats_lowest(column, entry.real->cells[column])) break;
      Standings::Row next = table.rows.back();
      next.cells[column] = entry.real->cells[column];
      table.rows.push_back(std::move(next));
      ++count;
    }
    entry.versions.assign(count + 1, {});
    return count;
  }

  /// Ranks each row's present version, and up to `ahead_` coming versions of the lowest rows.
  void rank_versions() {
    Standings table{.scoring = start_.scoring, .columns = start_.columns};
    std::vector<Version*> slots;
    std::size_t left = std::min(ahead_, most_cells_ahead / start_.columns.size());
    table.rows.reserve(entries_.size() + left + others_.size());
    for (const std::size_t row : std::views::reverse(order_)) {
      left -= add_versions(table, row, left);
      for (Version& version : std::views::reverse(entries_[row].versions))
        slots.push_back(&version);
    }
    table.rows.insert(table.rows.end(), others_.begin(), others_.end());
    cells_ranked_ += table.rows.size() * table.columns.size();
    if (cells_ranked_ > most_cells_ranked) throw RevealTooLarge();

    // The new ids tell the versions apart, and still list namesakes in the same order.
    const Id stride = std::ssize(table.rows);
    for (Id slot = 0; Standings::Row& row : table.rows) row.user.id = row.user.id * stride + slot++;
    rank(table);
    for (std::size_t order = 0; order < table.rows.size(); ++order) {
      const Standings::Row& row = table.rows[order];
      const auto slot = static_cast<std::size_t>(row.user.id % stride);
      if (slot < slots.size()) *slots[slot] = {order, row.rank, row_total(table, row)};
    }
  }

  /// Makes the row's next version its present one.
  void advance(std::size_t row, RevealStep& step) {
    Entry& entry = entries_[row];
    Version& next = entry.versions.back();
    if (next.total != entry.present.total) {
      if (++totals_listed_ > most_totals_listed) throw RevealTooLarge();
      step.totals.emplace_back(row, next.total);
    }
    entry.present = std::move(next);
    entry.versions.pop_back();
  }

  void reorder(RevealStep& step, std::size_t from, bool moves_others) {
    const auto order_of = [&](std::size_t row) { return entries_[row].present.order; };
    order_.erase(order_.begin() + static_cast<std::ptrdiff_t>(from));
    if (moves_others) std::ranges::sort(order_, {}, order_of);
    const auto place =
        order_.insert(std::ranges::lower_bound(order_, order_of(step.row), {}, order_of), step.row);
    step.position = static_cast<std::size_t>(place - order_.begin());
    if (moves_others) step.order = order_;
  }

  std::vector<RevealStep::RankChange> update_ranks() {
    std::vector<RevealStep::RankChange> changes;
    int officials = 0;
    int tier = 0;
    int rank = 0;
    for (std::size_t position = 0; position < order_.size(); ++position) {
      Entry& entry = entries_[order_[position]];
      if (std::exchange(tier, entry.present.tier) != entry.present.tier) rank = officials + 1;
      if (entry.is_official) ++officials;
      const int change = rank - std::exchange(entry.rank, rank);
      if (change == 0) continue;
      if (changes.empty() || changes.back().change != change ||
          changes.back().first + changes.back().count != position)
        changes.push_back({position, 0, change});
      ++changes.back().count;
    }
    return changes;
  }

  /// Shows the next hidden cell of the row at `position`.
  RevealStep show(std::size_t position) {
    const std::size_t row = order_[position];
    Entry& entry = entries_[row];
    const std::size_t column = entry.hidden.back();
    entry.hidden.pop_back();
    RevealStep step{.row = row, .column = column, .cell = entry.real->cells[column]};
    step.cell.is_first_solve = false;
    FirstSolve& first = first_solves_[column];
    if (first.awaited.erase(row) > 0 && first.awaited.empty()) step.first_solver = first.row;

    const Cell old = std::exchange(entry.cells[column], step.cell);
    const bool moves_others = update_lowest(column, old, step.cell);
    if (moves_others || entry.versions.empty()) {
      // A new lowest score wastes the versions that were ranked ahead, so start again with few.
      ahead_ = moves_others ? entries_.size() / 4 + 1
                            : std::clamp(4 * ahead_, entries_.size(), most_cells_ahead);
      rank_versions();
      for (const std::size_t each : order_) advance(each, step);
    } else {
      advance(row, step);
    }
    reorder(step, position, moves_others);
    step.ranks = update_ranks();
    return step;
  }

  const Standings& start_;
  std::vector<Standings::Row> others_;  ///< Kept only if they may hold a lowest score.
  std::vector<Entry> entries_;
  std::vector<std::size_t> order_;
  std::vector<std::optional<Score>> lowest_;  ///< Absent for a column that is not relative.
  std::vector<FirstSolve> first_solves_;
  std::size_t ahead_ = 0;
  std::size_t cells_ranked_ = 0;
  std::size_t totals_listed_ = 0;
};

}  // namespace

RowTotal row_total(const Standings& standings, const Standings::Row& row) {
  return {has_total(standings, row) ? std::optional(row.total) : std::nullopt, row.penalty,
          row.ranking_time};
}

Reveal plan_reveal(const Standings& frozen, const Standings& real, const TeamFilter& filter) {
  Reveal reveal;
  reveal.end = filtered(real, filter);
  if (reveal.end.rows.size() > most_revealed_rows) throw RevealTooLarge();
  reveal.start = filtered(with_hidden_cells(frozen, real, filter), filter);
  std::vector<Standings::Row> others;
  for (const Standings::Row& row : real.rows) {
    // Without its team the row is official, so that a lower tier always means a better result.
    if (!filter.selects(row)) others.push_back({row.user, row.cells});
  }
  reveal.steps = RevealPlanner(reveal.start, reveal.end, std::move(others)).steps();
  return reveal;
}

}  // namespace arbitro::contest
