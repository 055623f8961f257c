// Correct, but far slower than the model solution. It uses the row-by-row backtracking in
// row_search.hpp, and prints the trees as a grid of 0s and 1s.
#include <cstdio>

#include "puzzle.hpp"
#include "row_search.hpp"

int main() {
  const park::Puzzle puzzle = park::read_puzzle(stdin);
  const park::Trees trees = park::RowSearch(puzzle).solve().value();
  for (int row = 0; row < puzzle.size; ++row) {
    for (int column = 0; column < puzzle.size; ++column) {
      std::putchar(park::has_tree(trees, row, column) ? '1' : '0');
      std::putchar(column + 1 < puzzle.size ? ' ' : '\n');
    }
  }
}
