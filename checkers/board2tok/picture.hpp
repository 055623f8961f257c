// The visualizer of board2tok. It draws the board, the cell that must stay uncovered, and the
// tiling that an output describes.
#pragma once

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>

#include "board2tok_checker.hpp"
#include "grid_picture.hpp"
#include "lenient_reader.hpp"
#include "puzzle.hpp"
#include "run_checker.hpp"
#include "tiling_rules.hpp"

namespace board2tok {

// The part of a contestant's output that can be drawn, and the cell of its first error, if any.
struct Attempt {
  Rows rows;  // There may be too few rows, and a row may have the wrong length.
  std::optional<Cell> fault;
  // True if the row that contains `fault` is missing or has the wrong length.
  bool misshapen = false;

  std::optional<char> symbol_at(Cell cell) const {
    if (cell.row < 0 || cell.row >= std::ssize(rows)) return std::nullopt;
    if (cell.column < 0 || cell.column >= std::ssize(rows[cell.row])) return std::nullopt;
    return rows[cell.row][cell.column];
  }

  Roles roles_at(Cell cell) const { return roles_of(symbol_at(cell).value_or(' ')); }
};

// Reads the rows of an output and locates its first error. If no line of `text` has the length of a
// board row, the text is not treated as a tiling at all, and the result is empty.
inline Attempt examine(const Puzzle& puzzle, std::string_view text) {
  const int side = puzzle.side();
  arbitro::LenientReader output(text, arbitro::Source::output);
  Attempt attempt;
  try {
    while (std::ssize(attempt.rows) < side && !output.at_end()) {
      attempt.rows.push_back(output.read_line("a row"));
    }
  } catch (const arbitro::ReadError&) {
    return {};
  }
  const auto fits = [&](std::string_view row) { return std::ssize(row) == side; };
  if (std::ranges::none_of(attempt.rows, fits)) return {};

  const auto misfit = std::ranges::find_if_not(attempt.rows, fits);
  const int row = static_cast<int>(misfit - attempt.rows.begin());
  if (row < side) {
    const int length = misfit == attempt.rows.end() ? 0 : static_cast<int>(misfit->size());
    attempt.fault = Cell{row, std::min(length, side - 1)};
    attempt.misshapen = true;
    for (std::string_view& line : attempt.rows) line = line.substr(0, side);
  } else if (output.at_end()) {  // Extra text is an error with no cell to mark.
    if (const auto fault = find_tiling_fault(puzzle, attempt.rows)) attempt.fault = fault->cell;
  }
  return attempt;
}

// Returns the centre of the tromino that covers `cell`, or nullopt unless all three cells of that
// tromino are present in the output.
inline std::optional<Cell> find_centre(const Attempt& attempt, Cell cell) {
  struct Arm {
    Roles role;
    int row_step;
    int column_step;
  };
  constexpr std::array<Arm, 4> arms{
      {{north_arm, -1, 0}, {east_arm, 0, 1}, {south_arm, 1, 0}, {west_arm, 0, -1}}};

  Cell centre = cell;
  for (const Arm& arm : arms) {
    if (attempt.roles_at(cell) != arm.role) continue;
    centre = {cell.row - arm.row_step, cell.column - arm.column_step};
  }
  int arm_count = 0;
  bool covers_cell = centre == cell;
  for (const Arm& arm : arms) {
    const Cell end{centre.row + arm.row_step, centre.column + arm.column_step};
    if ((attempt.roles_at(centre) & partners_of(arm.role)) == 0) continue;
    if (attempt.roles_at(end) == arm.role) ++arm_count;
    covers_cell = covers_cell || end == cell;
  }
  return arm_count == 2 && covers_cell ? std::optional(centre) : std::nullopt;
}

// Draws the cells of the board. Each complete tromino is outlined and coloured by its orientation.
// Symbols that belong to no complete tromino get a striped background.
inline void draw_board(arbitro::GridPicture& picture, const Puzzle& puzzle,
                       const Attempt& attempt) {
  picture.outline([&](arbitro::GridCell cell) {
    constexpr Cell outside{-1, -1};
    constexpr Cell uncovered{-2, -2};
    const auto [low, high] = std::minmax(cell.row, cell.column);
    if (low < 0 || high >= puzzle.side()) return outside;
    return find_centre(attempt, {cell.row, cell.column}).value_or(uncovered);
  });
  for (const arbitro::GridCell shown : picture.cells()) {
    const Cell cell{shown.row, shown.column};
    const std::optional<char> symbol = attempt.symbol_at(cell);
    if (cell == puzzle.hole) {
      picture.fill(shown, arbitro::GridPicture::ink);
      if (symbol) picture.label(shown, std::string{*symbol}, "#fff");
      continue;
    }
    if (symbol) picture.label(shown, std::string{*symbol});
    const std::optional<Cell> centre = find_centre(attempt, cell);
    if (centre) picture.fill(shown, arbitro::pastel(*attempt.symbol_at(*centre) - '1'));
    const bool in_faulty_row = attempt.misshapen && cell.row == attempt.fault->row;
    if (in_faulty_row || (symbol && !centre)) picture.hatch(shown);
  }
}

// Draws the input and, if given, an output. A correct output gets no caption, so that its picture
// can be used in a statement in any language.
inline arbitro::GridPicture draw(std::string_view input, std::optional<std::string_view> output) {
  arbitro::LenientReader reader(input, arbitro::Source::input);
  const Puzzle puzzle = read_puzzle(reader);
  const Attempt attempt = output ? examine(puzzle, *output) : Attempt{};

  const Cell focus = attempt.fault.value_or(puzzle.hole);
  arbitro::GridPicture picture("Tiling with L-trominoes", puzzle.side(), puzzle.side(),
                               /*origin=*/0, {focus.row, focus.column});
  draw_board(picture, puzzle, attempt);
  if (attempt.fault) picture.mark({focus.row, focus.column});
  if (!output) return picture;

  const arbitro::Verdict verdict = arbitro::check_texts(check, input, *output);
  if (verdict.points() < 1) picture.complain(verdict.message());
  return picture;
}

}  // namespace board2tok
