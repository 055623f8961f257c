// The steps that all board2tok generators share: read --k, choose the bare (uncovered) cell, and
// print the input.
#pragma once

#include <cstdio>

#include "arguments.hpp"
#include "puzzle.hpp"
#include "run_generator.hpp"

namespace board2tok {

// Runs a generator and returns its exit status. `choose_hole(arguments, last)` must return a Cell
// whose row and column are from 0 to `last`.
template <class ChooseHole>
int run_generator(int argc, char** argv, arbitro::Arguments::Names known, ChooseHole choose_hole) {
  return arbitro::run_generator(argc, argv, known, [&](const arbitro::Arguments& arguments) {
    const int k = arguments.integer("k", 0, max_k);
    const Cell hole = choose_hole(arguments, (1 << k) - 1);
    std::printf("%d %d %d\n", k, hole.row, hole.column);
  });
}

}  // namespace board2tok
