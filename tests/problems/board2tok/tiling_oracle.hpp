// Finds tilings by exhaustive search, sharing no code with the checker. A board is represented by
// its output text, including the newlines.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace oracle {

inline constexpr char uncovered = '.';

inline std::string empty_board(int side, int hole_row, int hole_column) {
  std::string board;
  for (int row = 0; row < side; ++row) board += std::string(side, uncovered) + '\n';
  board[hole_row * (side + 1) + hole_column] = '0';
  return board;
}

// Appends every complete tiling that extends `board` to `tilings`. The newlines in `board` stop a
// tromino from wrapping from one row to the next.
inline void complete(std::string& board, std::vector<std::string>& tilings) {
  const std::size_t first = board.find(uncovered);
  if (first == std::string::npos) {
    tilings.push_back(board);
    return;
  }
  struct Placement {
    std::size_t second;
    std::size_t third;
    const char* symbols;
  };
  const std::size_t below = first + board.find('\n') + 1;
  for (const auto [second, third, symbols] :
       {Placement{below, below + 1, "N1E"}, Placement{first + 1, below, "2ES"},
        Placement{first + 1, below + 1, "W3S"}, Placement{below - 1, below, "NW4"}}) {
    if (third >= board.size() || board[second] != uncovered || board[third] != uncovered) continue;
    board[first] = symbols[0];
    board[second] = symbols[1];
    board[third] = symbols[2];
    complete(board, tilings);
    board[first] = board[second] = board[third] = uncovered;
  }
}

inline std::vector<std::string> all_tilings(int side, int hole_row, int hole_column) {
  std::string board = empty_board(side, hole_row, hole_column);
  std::vector<std::string> tilings;
  complete(board, tilings);
  return tilings;
}

}  // namespace oracle
