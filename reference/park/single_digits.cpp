// Partly correct: prints each coordinate as a single character, so 10 and 11 come out as ':' and
// ';'. Coordinates count from 0, so the output is correct for parks up to 10 x 10.
#include <cstdio>

#include "puzzle.hpp"
#include "row_search.hpp"

int main() {
  const park::Puzzle puzzle = park::read_puzzle(stdin);
  const park::Trees trees = park::RowSearch(puzzle).solve().value();
  for (int cell = 0; cell < puzzle.size * puzzle.size; ++cell) {
    const int row = cell / puzzle.size;
    const int column = cell % puzzle.size;
    if (park::has_tree(trees, row, column)) std::printf("%c %c\n", '0' + row, '0' + column);
  }
}
