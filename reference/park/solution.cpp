// The model solution of park. It eliminates cells and places trees by deduction (deduction.hpp).
// When deduction gets stuck, it guesses one cell and backtracks if necessary (solver.hpp).
//
// It prints with <cstdio>, because initialising <iostream> would take longer than solving the park.
#include <cstdio>

#include "puzzle.hpp"
#include "solver.hpp"

int main() {
  const park::Puzzle puzzle = park::read_puzzle(stdin);
  park::print_letters(puzzle, park::find_solutions(puzzle, 1).first);
}
