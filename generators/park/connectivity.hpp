// Checks whether the cells of an area are connected through shared sides.
#pragma once

#include <optional>
#include <vector>

#include "puzzle.hpp"

namespace park {

struct Cell {
  int row = 0;
  int column = 0;

  bool operator==(const Cell&) const = default;
};

/// Returns all the cells of a park in reading order: row by row, from left to right.
inline std::vector<Cell> all_cells(int size) {
  std::vector<Cell> cells;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) cells.push_back({row, column});
  }
  return cells;
}

/// Returns the cells of the park that share a side with `cell`.
inline std::vector<Cell> cells_beside(Cell cell, int size) {
  std::vector<Cell> cells;
  if (cell.row > 0) cells.push_back({cell.row - 1, cell.column});
  if (cell.column > 0) cells.push_back({cell.row, cell.column - 1});
  if (cell.column + 1 < size) cells.push_back({cell.row, cell.column + 1});
  if (cell.row + 1 < size) cells.push_back({cell.row + 1, cell.column});
  return cells;
}

/// Returns the area's first cell in reading order, or nullopt if the area is empty.
inline std::optional<Cell> first_cell_of(const Puzzle& puzzle, int area) {
  for (int row = 0; row < puzzle.size; ++row) {
    for (int column = 0; column < puzzle.size; ++column) {
      if (puzzle.area[row][column] == area) return Cell{row, column};
    }
  }
  return std::nullopt;
}

/// Removes from `area` the connected component that contains `cell`, by flood fill through shared
/// sides.
inline void erase_piece(Puzzle& puzzle, int area, Cell cell) {
  if (puzzle.area[cell.row][cell.column] != area) return;
  puzzle.area[cell.row][cell.column] = Puzzle::no_area;
  for (const Cell next : cells_beside(cell, puzzle.size)) erase_piece(puzzle, area, next);
}

/// Returns a cell of the area that cannot be reached from the area's first cell, or nullopt if the
/// area is connected.
inline std::optional<Cell> find_stray_cell(Puzzle puzzle, int area) {
  if (const auto first = first_cell_of(puzzle, area)) erase_piece(puzzle, area, *first);
  return first_cell_of(puzzle, area);
}

}  // namespace park
