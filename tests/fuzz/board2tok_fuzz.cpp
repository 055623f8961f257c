#include "board2tok_checker.hpp"
#include "checker_trial.hpp"
#include "tiling_oracle.hpp"

namespace fuzz {
namespace {

/// Lays a tromino on an empty board at each centre in the output. The board must then equal the
/// output.
double deserved(const board2tok::Puzzle& puzzle, const Texts& lines) {
  if (std::ssize(lines) != puzzle.side()) return 0;
  std::string printed;
  for (const std::string& line : lines) printed += line + '\n';
  std::string board = oracle::empty_board(puzzle.side(), puzzle.hole.row, puzzle.hole.column);
  bool fits = true;
  const auto lay = [&](long cell, char symbol) {
    fits = fits && cell >= 0 && cell < std::ssize(board) && board[cell] == oracle::uncovered;
    if (fits) board[cell] = symbol;
  };
  const long row = puzzle.side() + 1;
  for (long cell = 0; cell < std::ssize(printed); ++cell) {
    const char centre = printed[cell];
    if (centre < '1' || centre > '4') continue;
    lay(cell, centre);
    centre == '1' || centre == '4' ? lay(cell - row, 'N') : lay(cell + row, 'S');
    centre == '1' || centre == '2' ? lay(cell + 1, 'E') : lay(cell - 1, 'W');
  }
  return fits && board == printed && std::ranges::count(board, oracle::uncovered) == 0 ? 1 : 0;
}

}  // namespace

void try_input(std::string_view input) {
  try_checker(input, "board2tok", board2tok::check, board2tok::read_puzzle, deserved);
}

}  // namespace fuzz
