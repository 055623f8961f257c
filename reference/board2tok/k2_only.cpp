// Partly correct: solves the 4 x 4 board (k = 2), and prints NONE for every other size.
//
// Each 2 x 2 quarter gets one tromino, which leaves one of its cells free. In the quarter with the
// bare cell, the free cell is the bare cell. The other three quarters leave free their cell nearest
// the board's centre, and a fifth tromino covers those three cells.

#include <array>
#include <fstream>
#include <string>
#include <string_view>

namespace {

using Board = std::array<std::string, 4>;

// Places a tromino on the 2 x 2 block at (top, left), leaving cell `gap` uncovered. The block's
// cells are numbered 0 to 3, row by row.
void cover_block(Board& board, int top, int left, int gap) {
  constexpr std::array<std::string_view, 4> trominoes{".NW4", "N.1E", "W3.S", "2ES."};
  for (int i = 0; i < 4; ++i) {
    if (i != gap) board[top + i / 2][left + i % 2] = trominoes[gap][i];
  }
}

}  // namespace

int main() {
  int k = 0;
  int row = 0;
  int column = 0;
  std::ifstream("input.txt") >> k >> row >> column;
  std::ofstream output("output.txt");
  if (k != 2) {
    output << "NONE\n";
    return 0;
  }

  Board board;
  board.fill("0000");
  const int bare_quarter = row / 2 * 2 + column / 2;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const int gap = quarter == bare_quarter ? row % 2 * 2 + column % 2 : 3 - quarter;
    cover_block(board, quarter / 2 * 2, quarter % 2 * 2, gap);
  }
  cover_block(board, 1, 1, bare_quarter);
  for (const std::string& line : board) output << line << '\n';
}
