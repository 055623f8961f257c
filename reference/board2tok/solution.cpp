// The model solution of board2tok: divide and conquer, in time proportional to the number of cells.
//
// Split a square with one bare cell into four quarters. One quarter contains the bare cell. Place a
// tromino in the middle of the square so that it covers one cell of each of the other three
// quarters. Every quarter now has exactly one cell that must not be covered, so each is a smaller
// instance of the same problem. The recursion ends at a single cell, which needs no tromino.

#include <cstddef>
#include <fstream>
#include <string>

namespace {

struct Cell {
  int row;
  int column;
};

// Stores the board as the exact output text, including newlines, so that one write can print it.
class Board {
 public:
  explicit Board(std::size_t side) : line_length_(side + 1), text_(side * line_length_, '0') {
    for (std::size_t row = 0; row < side; ++row) text_[row * line_length_ + side] = '\n';
  }

  char& at(int row, int column) { return text_[row * line_length_ + column]; }
  const std::string& text() const { return text_; }

 private:
  std::size_t line_length_;
  std::string text_;
};

// Places a tromino on the 2 x 2 block whose top left cell is `block`. The two flags select the gap,
// which is the cell left uncovered. The tromino's centre is diagonally opposite the gap, and its
// two arms are the cells next to the gap.
void place_tromino(Board& board, Cell block, bool gap_is_south, bool gap_is_east) {
  const Cell gap{block.row + (gap_is_south ? 1 : 0), block.column + (gap_is_east ? 1 : 0)};
  const Cell centre{block.row + (gap_is_south ? 0 : 1), block.column + (gap_is_east ? 0 : 1)};
  const char digit_if_south = gap_is_east ? '2' : '3';
  const char digit_if_north = gap_is_east ? '1' : '4';
  board.at(centre.row, centre.column) = gap_is_south ? digit_if_south : digit_if_north;
  board.at(gap.row, centre.column) = gap_is_south ? 'S' : 'N';
  board.at(centre.row, gap.column) = gap_is_east ? 'E' : 'W';
}

// Tiles the square whose north-west cell is `corner`, except for the cell `hole`. `side` must be at
// least 2.
void tile(Board& board, Cell corner, int side, Cell hole) {
  const int half = side / 2;
  const Cell middle{corner.row + half - 1, corner.column + half - 1};
  const bool hole_is_south = hole.row > middle.row;
  const bool hole_is_east = hole.column > middle.column;
  place_tromino(board, middle, hole_is_south, hole_is_east);
  if (half == 1) return;

  for (int south = 0; south < 2; ++south) {
    for (int east = 0; east < 2; ++east) {
      const bool holds_hole = (south == 1) == hole_is_south && (east == 1) == hole_is_east;
      const Cell covered{middle.row + south, middle.column + east};
      const Cell quarter{corner.row + south * half, corner.column + east * half};
      tile(board, quarter, half, holds_hole ? hole : covered);
    }
  }
}

}  // namespace

int main() {
  int k = 0;
  Cell hole{};
  std::ifstream("input.txt") >> k >> hole.row >> hole.column;

  const int side = 1 << k;
  Board board(side);
  if (side > 1) tile(board, {0, 0}, side, hole);
  std::ofstream("output.txt") << board.text();
}
