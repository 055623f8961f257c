// An input of board2tok: a square board of side 2^k, and the one cell to leave bare (uncovered).
#pragma once

namespace board2tok {

inline constexpr int max_k = 10;

// Rows and columns count from 0, in files and messages too.
struct Cell {
  int row;
  int column;

  bool operator==(const Cell&) const = default;
};

struct Puzzle {
  int k;
  Cell hole;

  int side() const { return 1 << k; }
};

}  // namespace board2tok
