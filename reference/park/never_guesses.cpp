// Wrong: assumes that a puzzle with a unique solution can be solved by deduction alone, without
// search. When the rules in deduction.hpp can deduce nothing more, it prints too few trees.
#include <cstdio>

#include "deduction.hpp"
#include "puzzle.hpp"

int main() {
  const park::Puzzle puzzle = park::read_puzzle(stdin);
  const park::Layout layout(puzzle);
  park::Position position = layout.start();
  park::deduce(layout, position);

  park::Trees trees{};
  for (int row = 0; row < puzzle.size; ++row) trees[row] = position.trees[row];
  park::print_letters(puzzle, trees);
}
