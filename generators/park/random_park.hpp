// Generates a random park with exactly one solution.
//
// Random areas almost always allow many solutions, so the generator chooses the solution first and
// builds the areas around it. It places the trees, and joins them in pairs with thin paths, which
// become the initial areas. It then moves cells into neighbouring areas one at a time, and undoes
// any move that allows a second solution.
//
// The generator asks the solver only whether solutions exist, never which solution it finds first.
// A seed therefore gives the same park even if the solver's search order changes.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "connectivity.hpp"
#include "puzzle.hpp"
#include "random.hpp"
#include "solver.hpp"

namespace park {

/// The smallest side length at which two trees fit in every row and column without touching.
constexpr int min_plantable_size = 8;

/// Places random trees in `row` and all rows below it by backtracking, and returns whether that
/// succeeded. Areas are ignored; all other rules apply. `used` is a bit mask of the columns with at
/// least one tree above `row`, and `full` of the columns with two.
inline bool plant_from(int row, unsigned used, unsigned full, int size, Trees& trees,
                       arbitro::Random& random) {
  const unsigned all_columns = (1U << size) - 1;
  if (row == size) return true;
  // Trees cannot touch, so the last two rows can add only one tree to a column. Every column must
  // therefore have a tree by now.
  if (row == size - 2 && used != all_columns) return false;

  const unsigned above = row > 0 ? trees[row - 1] : 0;
  const unsigned barred = full | above | above << 1 | above >> 1;
  std::vector<unsigned> pairs;
  for (int left = 0; left < size; ++left) {
    for (int right = left + 2; right < size; ++right) {
      const unsigned pair = 1U << left | 1U << right;
      if ((pair & barred) == 0) pairs.push_back(pair);
    }
  }
  random.shuffle(pairs);
  for (const unsigned pair : pairs) {
    trees[row] = static_cast<std::uint16_t>(pair);
    if (plant_from(row + 1, used | pair, full | (used & pair), size, trees, random)) return true;
  }
  return false;
}

/// Returns a random placement with two trees in each row and column and no trees touching. `size`
/// must be at least min_plantable_size.
inline Trees random_trees(int size, arbitro::Random& random) {
  Trees trees{};
  plant_from(0, 0, 0, size, trees, random);
  return trees;
}

/// Makes one attempt to build a park around a random placement of trees.
class ParkGrower {
 public:
  ParkGrower(int size, arbitro::Random& random)
      : random_(random), trees_(random_trees(size, random)) {
    puzzle_.size = size;
    for (auto& row : puzzle_.area) row.fill(Puzzle::no_area);
  }

  /// Makes at least `sweeps` passes over the park, trying in each to move every cell into a
  /// neighbouring area. More sweeps give more ragged areas. Returns nullopt if the trees cannot be
  /// paired into areas with a unique solution, or if some cell ends up in no area.
  std::optional<Puzzle> grow(int sweeps) {
    constexpr int max_extra_sweeps = 40;
    if (!pair_trees() || find_solutions(puzzle_, 2).count != 1) return std::nullopt;
    std::vector<Cell> cells = all_cells(puzzle_.size);
    for (int sweep = 1; sweep <= sweeps + max_extra_sweeps; ++sweep) {
      random_.shuffle(cells);
      for (const Cell cell : cells) try_move(cell);
      if (sweep >= sweeps && !first_cell_of(puzzle_, Puzzle::no_area)) return puzzle_;
    }
    return std::nullopt;
  }

 private:
  int& area_of(Cell cell) { return puzzle_.area[cell.row][cell.column]; }
  bool is_tree(Cell cell) const { return has_tree(trees_, cell.row, cell.column); }

  bool pair_trees() {
    int area = 0;
    for (const Cell cell : all_cells(puzzle_.size)) {
      if (!is_tree(cell) || area_of(cell) != Puzzle::no_area) continue;
      if (!join_to_nearest_tree(cell, area++)) return false;
    }
    return true;
  }

  /// Finds a shortest path over unassigned cells from `start` to another tree, by breadth-first
  /// search, and assigns the path to `area`. Returns false if no tree can be reached.
  bool join_to_nearest_tree(Cell start, int area) {
    std::array<std::array<std::optional<Cell>, max_size>, max_size> reached_from{};
    area_of(start) = area;
    std::vector<Cell> queue = {start};
    for (std::size_t head = 0; head < queue.size(); ++head) {
      Cell cell = queue[head];
      if (cell != start && is_tree(cell)) {
        for (; cell != start; cell = *reached_from[cell.row][cell.column]) area_of(cell) = area;
        return true;
      }
      std::vector<Cell> beside = cells_beside(cell, puzzle_.size);
      random_.shuffle(beside);
      for (const Cell next : beside) {
        if (area_of(next) != Puzzle::no_area || reached_from[next.row][next.column]) continue;
        reached_from[next.row][next.column] = cell;
        queue.push_back(next);
      }
    }
    return false;
  }

  /// Moves `cell` into the area of a random neighbour, unless the cell has a tree, or the move
  /// would disconnect its old area or allow a second solution.
  void try_move(Cell cell) {
    if (is_tree(cell)) return;
    const int old_area = area_of(cell);
    const int new_area = area_of(random_.pick(cells_beside(cell, puzzle_.size)));
    if (new_area == old_area || new_area == Puzzle::no_area) return;

    area_of(cell) = new_area;
    const bool splits_area = old_area != Puzzle::no_area && find_stray_cell(puzzle_, old_area);
    if (splits_area || can_hold_tree(cell)) area_of(cell) = old_area;
  }

  /// Returns whether some solution has a tree on `cell`, which has just changed area. This detects
  /// every new solution, because a solution without a tree on `cell` was already valid before the
  /// move.
  bool can_hold_tree(Cell cell) const {
    Trees given{};
    plant(given, cell.row, cell.column);
    return find_solutions(puzzle_, 1, given).count > 0;
  }

  arbitro::Random& random_;
  Trees trees_;
  Puzzle puzzle_;
};

/// Returns the same park with its areas renumbered by first appearance in reading order.
inline Puzzle renamed_in_reading_order(const Puzzle& puzzle) {
  Puzzle renamed{.size = puzzle.size};
  std::vector<int> met;
  for (const auto [row, column] : all_cells(puzzle.size)) {
    const int area = puzzle.area[row][column];
    if (std::ranges::find(met, area) == met.end()) met.push_back(area);
    renamed.area[row][column] = static_cast<int>(std::ranges::find(met, area) - met.begin());
  }
  return renamed;
}

constexpr int default_sweeps = 10;

/// Returns a random park with connected areas and exactly one solution.
inline Puzzle random_park(int size, arbitro::Random& random, int sweeps = default_sweeps) {
  while (true) {
    if (const auto puzzle = ParkGrower(size, random).grow(sweeps)) {
      return renamed_in_reading_order(*puzzle);
    }
  }
}

}  // namespace park
