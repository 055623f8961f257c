// Wrong for k = 0 only. It assumes that the smallest board is 2 x 2, and prints NONE when no
// tromino fits. But a 1 x 1 board is just the bare cell, which is a valid tiling with no trominoes.
//
// The method is divide and conquer, one level at a time, from the whole board down to 2 x 2
// squares. In each square, one quarter already has a taken cell (bare or covered). A tromino in the
// middle of the square covers one cell of each of the other three quarters.

#include <array>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace {

struct Square {
  int top;
  int left;
  int taken_row;
  int taken_column;
};

// Places the middle tromino of each square, and returns the quarters that are still to be tiled.
std::vector<Square> split(std::vector<std::string>& board, const std::vector<Square>& squares,
                          int half) {
  // Each tromino is a 2 x 2 block written row by row, indexed by the quarter that it does not
  // cover.
  constexpr std::array<std::string_view, 4> trominoes{".NW4", "N.1E", "W3.S", "2ES."};
  std::vector<Square> quarters;
  for (const Square& square : squares) {
    const int avoided =
        (square.taken_row - square.top) / half * 2 + (square.taken_column - square.left) / half;
    for (int i = 0; i < 4; ++i) {
      Square quarter{square.top + i / 2 * half, square.left + i % 2 * half, square.taken_row,
                     square.taken_column};
      if (i != avoided) {
        quarter.taken_row = square.top + half - 1 + i / 2;
        quarter.taken_column = square.left + half - 1 + i % 2;
        board[quarter.taken_row][quarter.taken_column] = trominoes[avoided][i];
      }
      if (half > 1) quarters.push_back(quarter);
    }
  }
  return quarters;
}

}  // namespace

int main() {
  int k = 0;
  Square whole{};
  std::ifstream("input.txt") >> k >> whole.taken_row >> whole.taken_column;

  const int side = 1 << k;
  std::vector<std::string> board(side, std::string(side, '0'));
  std::vector<Square> squares{whole};
  for (int half = side / 2; half >= 1; half /= 2) squares = split(board, squares, half);
  if (side < 2) board = {"NONE"};  // The mistake: the correct output here is "0".

  std::ofstream output("output.txt");
  for (const std::string& row : board) output << row << '\n';
}
