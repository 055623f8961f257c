// Plans the reveal: the steps that lead from the frozen standings to the real ones, one result at a
// time. A step lists only what it changes, so whoever plays the steps needs no scoring rule.
//
// The lowest row that has not been announced is announced once it has nothing hidden and stands at
// its final rank. Until then, each step shows the leftmost hidden cell of the lowest row that has
// one. So an announced rank is always the true one.
#pragma once

#include "contest/standings.hpp"

namespace arbitro::contest {

/// What the standings show of a row beside its rank and its cells.
struct RowTotal {
  std::optional<Score> total;  ///< Absent unless has_total().
  Milliseconds penalty{};
  std::optional<Duration> ranking_time;

  bool operator==(const RowTotal&) const = default;
};

RowTotal row_total(const Standings& standings, const Standings::Row& row);

/// A "row" here is an index into the rows of Reveal::start. A "position" is an index into the table
/// as it stands after the step.
struct RevealStep {
  /// Adds `change` to the ranks at `count` positions from `first` on.
  struct RankChange {
    std::size_t first = 0;
    std::size_t count = 0;
    int change = 0;
  };

  std::size_t row = 0;
  std::size_t position = 0;  ///< Where the row is moved to.
  /// The column whose cell is shown. If absent, the step announces the row, and changes nothing.
  std::optional<std::size_t> column;
  Cell cell;
  /// The row that is now known to have solved `column` first. It need not be this step's row.
  std::optional<std::size_t> first_solver;
  std::vector<std::pair<std::size_t, RowTotal>> totals;  ///< The new totals, by row.
  /// The row at each position. It is empty unless the step changes the lowest score of a
  /// lower-is-better problem, on which the other rows' totals depend.
  std::vector<std::size_t> order;
  std::vector<RankChange> ranks;
};

struct Reveal {
  Standings start;
  std::vector<RevealStep> steps;
  Standings end;
};

struct RevealTooLarge : std::runtime_error {
  RevealTooLarge() : std::runtime_error("the reveal is too large") {}
};

constexpr std::size_t most_revealed_rows = 5000;

/// Returns the reveal of the rows that `filter` selects. `real` must be ranked, and `frozen` must
/// have the same columns. The other rows count with their real results from the start, so the
/// reveal ends in filtered(real, filter).
///
/// Throws RevealTooLarge for more than most_revealed_rows, or if the whole table would have to be
/// ranked again too often. docs/ceremony.md gives the limits.
Reveal plan_reveal(const Standings& frozen, const Standings& real, const TeamFilter& filter);

}  // namespace arbitro::contest
