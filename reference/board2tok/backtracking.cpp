// Too slow: plain backtracking. It tries every tromino that covers the first free cell, and undoes
// its last choice when no tromino fits. A bad choice may not cause a dead end until a whole row
// later, so the search takes exponential time on a wide board.

#include <algorithm>
#include <array>
#include <fstream>
#include <string>
#include <vector>

namespace {

using Board = std::vector<std::string>;

constexpr char free_cell = '.';

// One cell of a tromino, relative to the tromino's first cell in reading order.
struct Part {
  int row_step;
  int column_step;
  char symbol;
};
using Tromino = std::array<Part, 3>;

constexpr std::array<Tromino, 4> trominoes{{
    {{{0, 0, 'N'}, {1, 0, '1'}, {1, 1, 'E'}}},
    {{{0, 0, '2'}, {0, 1, 'E'}, {1, 0, 'S'}}},
    {{{0, 0, 'W'}, {0, 1, '3'}, {1, 1, 'S'}}},
    {{{0, 0, 'N'}, {1, 0, '4'}, {1, -1, 'W'}}},
}};

// Covers every free cell from index `next` onwards, where cells are numbered row by row. Returns
// false if that is impossible.
bool cover(Board& board, int next) {
  const int side = static_cast<int>(board.size());
  while (next < side * side && board[next / side][next % side] != free_cell) ++next;
  if (next == side * side) return true;

  const int row = next / side;
  const int column = next % side;
  const auto cell = [&](const Part& part) -> char& {
    return board[row + part.row_step][column + part.column_step];
  };
  const auto is_free = [&](const Part& part) {
    const int part_column = column + part.column_step;
    return row + part.row_step < side && part_column >= 0 && part_column < side &&
           cell(part) == free_cell;
  };
  for (const Tromino& tromino : trominoes) {
    if (!std::ranges::all_of(tromino, is_free)) continue;
    for (const Part& part : tromino) cell(part) = part.symbol;
    if (cover(board, next + 1)) return true;
    for (const Part& part : tromino) cell(part) = free_cell;
  }
  return false;
}

}  // namespace

int main() {
  int k = 0;
  int hole_row = 0;
  int hole_column = 0;
  std::ifstream("input.txt") >> k >> hole_row >> hole_column;

  Board board(1 << k, std::string(1 << k, free_cell));
  board[hole_row][hole_column] = '0';
  if (!cover(board, 0)) board = {"NONE"};

  std::ofstream output("output.txt");
  for (const std::string& row : board) output << row << '\n';
}
