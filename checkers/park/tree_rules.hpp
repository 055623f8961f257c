// Checks the rules of park: no two trees touch, even diagonally, and every unit (row, column or
// area) has exactly two trees. These checks share no code with the solvers whose output they judge.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>

#include "puzzle.hpp"
#include "quoted_text.hpp"

namespace park {

/// A broken rule and its position, counted from 0. For a row with too few trees `column` is unset,
/// and for a column with too few trees `row` is unset.
struct Fault {
  std::optional<int> row;
  std::optional<int> column;
  std::string rule;
  /// The cells to highlight: the trees that touch, or a whole row, column or area.
  Trees involved{};
};

/// Returns the set of cells for which `contains(row, column)` is true.
template <class Contains>
Trees cells_where(int size, Contains contains) {
  Trees cells{};
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      if (contains(row, column)) plant(cells, row, column);
    }
  }
  return cells;
}

/// Formats a fault as "row 4, column 7: ...", numbering rows and columns from `origin`.
inline std::string describe(const Fault& fault, int origin = 1) {
  std::string place;
  if (fault.row) place += "row " + std::to_string(*fault.row + origin);
  if (fault.row && fault.column) place += ", ";
  if (fault.column) place += "column " + std::to_string(*fault.column + origin);
  return place + (origin == 0 ? " (counting from 0): " : ": ") + fault.rule;
}

/// Looks for a tree in the four neighbours that precede this cell in reading order. Returns its
/// direction in words, such as "above it", or nullopt if there is no such tree.
inline std::optional<std::string> earlier_neighbour(const Trees& trees, int row, int column) {
  const auto tree_at = [&](int r, int c) { return r >= 0 && c >= 0 && has_tree(trees, r, c); };
  if (tree_at(row, column - 1)) return "to its left";
  if (tree_at(row - 1, column)) return "above it";
  if (tree_at(row - 1, column - 1)) return "above it to the left";
  if (tree_at(row - 1, column + 1)) return "above it to the right";
  return std::nullopt;
}

inline std::optional<Fault> find_touching_trees(int size, const Trees& trees) {
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      if (!has_tree(trees, row, column)) continue;
      if (const auto where = earlier_neighbour(trees, row, column)) {
        const Trees touching = cells_where(size, [&](int r, int c) {
          return std::abs(r - row) <= 1 && std::abs(c - column) <= 1 && has_tree(trees, r, c);
        });
        return Fault{row, column, "this tree touches the one " + *where, touching};
      }
    }
  }
  return std::nullopt;
}

/// Checks that one unit (row, column or area) has exactly two trees. The unit consists of the cells
/// for which `contains(row, column)` is true. A third tree is reported at its own position; too few
/// trees are reported at `row` and `column`.
template <class Contains>
std::optional<Fault> find_wrong_count(int size, const Trees& trees, const std::string& unit,
                                      std::optional<int> row, std::optional<int> column,
                                      Contains contains) {
  int count = 0;
  for (int r = 0; r < size; ++r) {
    for (int c = 0; c < size; ++c) {
      if (contains(r, c) && has_tree(trees, r, c) && ++count > trees_per_unit) {
        return Fault{r, c, "this is a third tree in " + unit + ", which must have two",
                     cells_where(size, contains)};
      }
    }
  }
  if (count == trees_per_unit) return std::nullopt;
  return Fault{row, column,
               unit + (count == 0 ? " has no tree" : " has only one tree") + ", and must have two",
               cells_where(size, contains)};
}

/// Returns the first broken rule, or nullopt if `trees` is a solution. Touching trees are checked
/// first, then the number of trees in each row, each column and each area.
inline std::optional<Fault> find_fault(const Puzzle& puzzle, const Trees& trees) {
  const int size = puzzle.size;
  std::optional<Fault> fault = find_touching_trees(size, trees);
  for (int row = 0; row < size && !fault; ++row) {
    fault = find_wrong_count(size, trees, "the row", row, std::nullopt,
                             [&](int r, int /*c*/) { return r == row; });
  }
  for (int column = 0; column < size && !fault; ++column) {
    fault = find_wrong_count(size, trees, "the column", std::nullopt, column,
                             [&](int /*r*/, int c) { return c == column; });
  }
  // Loop over cells instead of areas, so that an area with too few trees is reported at its first
  // cell.
  for (int cell = 0; cell < size * size && !fault; ++cell) {
    const int area = puzzle.area[cell / size][cell % size];
    fault = find_wrong_count(size, trees, "area " + arbitro::quote(letter_of(area)), cell / size,
                             cell % size, [&](int r, int c) { return puzzle.area[r][c] == area; });
  }
  return fault;
}

}  // namespace park
