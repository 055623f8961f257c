// Wrong: finds the right trees, but prints each as "column row" instead of "row column". The
// transposed trees still satisfy the rules for rows and columns, so only the count of trees in each
// area reveals the mistake.
#include <cstdio>

#include "puzzle.hpp"
#include "row_search.hpp"

int main() {
  const park::Puzzle puzzle = park::read_puzzle(stdin);
  const park::Trees trees = park::RowSearch(puzzle).solve().value();
  for (int y = 0; y < puzzle.size; ++y) {
    for (int x = 0; x < puzzle.size; ++x) {
      if (park::has_tree(trees, y, x)) std::printf("%d %d\n", x + 1, y + 1);
    }
  }
}
