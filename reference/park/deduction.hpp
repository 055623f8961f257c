// Constraint propagation for park: everything that can be deduced without guessing.
//
// There are three rules: one for single rows, one for areas, and one for bands of consecutive rows.
// Each rule eliminates cells or places trees, and returns false if it finds that no solution
// remains. Columns need no rules of their own, because they are the rows of the transposed park.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

#include "bitboard.hpp"
#include "puzzle.hpp"

namespace park {

/// A partly solved park. A cell is open if it is in `possible` but has no tree yet. A tree on a
/// cell outside `possible` is a contradiction.
struct Position {
  Bitboard possible{};  ///< The cells not yet eliminated, including those with a tree.
  Bitboard trees{};

  Bitboard open() const { return possible & ~trees; }
};

inline Position transposed(const Position& position) {
  return {transposed(position.possible), transposed(position.trees)};
}

inline Bitboard changed_cells(const Position& a, const Position& b) {
  return (a.possible ^ b.possible) | (a.trees ^ b.trees);
}

/// A puzzle converted to the bit masks that the deduction rules work on.
struct Layout {
  int size = 0;
  Lanes rows{};  ///< A mask of the park's rows: 0xFFFF in the first `size` lanes.
  std::array<Bitboard, max_size> areas{};
  /// Lane a of row_by_area[r] is the bit mask of the columns that area a occupies in row r. Having
  /// one lane for each area lets a single instruction process all the areas.
  std::array<Lanes, max_size> row_by_area{};
  std::array<Lanes, max_size> column_by_area{};

  explicit Layout(const Puzzle& puzzle) : size(puzzle.size) {
    for (int row = 0; row < size; ++row) {
      rows.vector[row] = 0xFFFF;
      for (int column = 0; column < size; ++column) {
        const int area = puzzle.area[row][column];
        if (area == Puzzle::no_area) continue;
        areas[area].vector[row] |= static_cast<std::uint16_t>(1 << column);
        row_by_area[row].vector[area] |= static_cast<std::uint16_t>(1 << column);
        column_by_area[column].vector[area] |= static_cast<std::uint16_t>(1 << row);
      }
    }
  }

  /// Returns the initial position: no trees are placed, and every cell of every area is possible.
  Position start() const {
    Position position;
    for (const Bitboard& area : areas) position.possible |= area;
    return position;
  }
};

/// Applies the rule for rows: each row needs a left tree, and a right tree at least two columns
/// further on. Eliminates cells that can be neither, and places a tree where only one cell is left
/// for it. Returns false on a contradiction.
inline bool deduce_in_rows(const Layout& layout, Position& position) {
  position.possible &= ~neighbours(position.trees);
  const Lanes second_trees = without_lowest(position.trees);
  const Bitboard cells = position.possible & (position.trees | ~where(second_trees));
  const Bitboard lefts = cells & well_before(cells);
  const Bitboard rights = cells & well_after(cells);
  if (any((layout.rows & ~where(lefts)) | without_lowest(second_trees))) return false;

  // A tree directly above or below a row blocks three adjacent cells of that row. Such a tree is
  // harmless only if the row's own two trees still fit: both to the left of the blocked cells, both
  // to the right, or one on each side.
  const Bitboard harmless =
      well_after(rights) | well_before(lefts) | (well_after(cells) & well_before(cells));
  const Bitboard harmful = layout.rows & ~harmless;

  position.possible = (lefts | rights) & ~moved_up(harmful) & ~moved_down(harmful);
  position.trees |= only_singles(lefts) | only_singles(rights);
  return true;
}

/// Applies the rule for areas: tries every placement of the area's two trees. A cell that every
/// placement uses gets a tree. A cell is eliminated if every placement touches it, or if it lies in
/// the area and no placement uses it. Returns false on a contradiction.
inline bool deduce_in_area(const Bitboard& area, Position& position) {
  // Skip areas with more open cells than this. They have many placements, which rarely have
  // anything in common.
  constexpr int max_open_cells = 8;

  const int planted = count(area & position.trees);
  const Bitboard open = area & position.open();
  if (planted >= trees_per_unit) {
    position.possible &= ~open;
    return planted == trees_per_unit;
  }
  if (count(open) > max_open_cells) return true;

  Bitboard sometimes_used{};
  Bitboard always_used = area;
  Bitboard always_touched = position.possible;
  Bitboard untried = open;
  for_each_cell(planted == 1 ? area & position.trees : open, [&](int row, int column) {
    const Bitboard first = cell_at(row, column);
    untried &= ~first;
    for_each_cell(untried & ~neighbours(first), [&](int second_row, int second_column) {
      const Bitboard pair = first | cell_at(second_row, second_column);
      sometimes_used |= pair;
      always_used &= pair;
      always_touched &= neighbours(pair);
    });
  });
  position.possible &= ~always_touched & (sometimes_used | ~area);
  position.trees |= always_used;
  return any(sometimes_used);
}

/// Applies the rule for bands. A band is the first k or the last k rows, for any k. The rule
/// compares the trees that the band still needs (demand) with the maximum that the areas can place
/// in it (supply). Returns false if supply is less than demand.
///
/// An area can supply no more trees than it still needs, and at most one if its open cells in the
/// band fit in a 2 x 2 block. If supply equals demand, every area must supply its maximum. An area
/// that thereby uses all its remaining trees can have no more outside the band, so its open cells
/// there are eliminated.
inline bool deduce_in_bands(int size, const std::array<Lanes, max_size>& row_by_area,
                            Position& position) {
  // In this function, every Lanes value has one lane for each area, not for each row.
  Lanes needs_one = ~Lanes{};  // A mask of the areas that need at least one more tree.
  Lanes needs_two = ~Lanes{};  // A mask of the areas that still need both trees.
  for (int row = 0; row < size; ++row) {
    const Lanes trees = row_by_area[row] & in_every_lane(position.trees[row]);
    needs_one &= (needs_two | ~where(trees)) & ~where(without_lowest(trees));
    needs_two &= ~where(trees);
  }

  for (const bool from_top : {true, false}) {
    const Bitboard open = position.open();
    Lanes rows{};     // For each area, the rows of the band in which it has open cells.
    Lanes columns{};  // For each area, the columns of its open cells in the band.
    Lanes spent{};    // A mask of the areas that can get no more trees outside the band.
    int demand = 0;
    for (int depth = 0; depth < size; ++depth) {
      const int row = from_top ? depth : size - 1 - depth;
      const Lanes cells = row_by_area[row] & in_every_lane(open[row]);
      position.possible.vector[row] &= static_cast<std::uint16_t>(~sum(cells & spent));
      rows |= where(cells) & in_every_lane(1U << row);
      columns |= cells;
      demand += trees_per_unit - std::popcount(position.trees[row]);

      const Lanes gives_one = needs_one & where(columns);
      const Lanes gives_two =
          needs_two & where((rows & well_after(rows)) | (columns & well_after(columns)));
      const int supply = sum(one_where(gives_one) + one_where(gives_two));
      if (supply < demand) return false;
      if (supply == demand) spent |= gives_two | (gives_one & ~needs_two);
    }
  }
  return true;
}

/// Applies the rule for rows to the rows and to the columns.
inline bool deduce_in_lines(const Layout& layout, Position& position) {
  if (!deduce_in_rows(layout, position)) return false;
  Position turned = transposed(position);
  if (!deduce_in_rows(layout, turned)) return false;
  position = transposed(turned);
  return !any(position.trees & ~position.possible);
}

/// Applies the rule for bands from each of the four edges.
inline bool deduce_from_edges(const Layout& layout, Position& position) {
  if (!deduce_in_bands(layout.size, layout.row_by_area, position)) return false;
  Position turned = transposed(position);
  if (!deduce_in_bands(layout.size, layout.column_by_area, turned)) return false;
  position = transposed(turned);
  return true;
}

/// Applies the rules until nothing changes, and returns false on a contradiction. If no open cell
/// remains after a success, the trees are a solution. `earlier` is an optional result of a previous
/// call; the rule for areas skips the areas that have not changed since that position.
inline bool deduce(const Layout& layout, Position& position, const Position& earlier = {}) {
  Position seen_by_areas = earlier;
  while (true) {
    // Try the rules from cheapest to most expensive, and start again after any change.
    const Position before = position;
    if (!deduce_in_lines(layout, position)) return false;
    if (any(changed_cells(before, position))) continue;

    const Bitboard changed = changed_cells(seen_by_areas, position);
    seen_by_areas = position;
    for (const Bitboard& area : layout.areas) {
      if (any(area & changed) && !deduce_in_area(area, position)) return false;
    }
    if (any(changed_cells(before, position))) continue;

    if (!deduce_from_edges(layout, position)) return false;
    if (!any(changed_cells(before, position))) return true;
  }
}

}  // namespace park
