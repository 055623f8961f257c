// The steps that all castle generators share: read --rows and --cols, remove some walls, and print
// the castle.
#pragma once

#include <cstdio>

#include "arguments.hpp"
#include "castle.hpp"
#include "run_generator.hpp"

namespace castle {

// Runs a generator and returns its exit status. `carve(arguments, castle)` receives a castle with
// every possible wall, and removes the walls that the test should not have.
template <class Carve>
int run_generator(int argc, char** argv, arbitro::Arguments::Names known, Carve carve) {
  return arbitro::run_generator(argc, argv, known, [&](const arbitro::Arguments& arguments) {
    const int rows = arguments.integer("rows", 1, max_side);
    const int columns = arguments.integer("cols", 1, max_side);
    if (rows * columns < min_rooms) {
      throw arbitro::ArgumentError("--rows and --cols leave no space for three rooms");
    }
    Castle castle(rows, columns);
    carve(arguments, castle);

    std::printf("%d\n%d\n", rows, columns);
    for (const Module module : castle.modules()) {
      std::printf("%d%c", castle[module], module.column == columns - 1 ? '\n' : ' ');
    }
  });
}

}  // namespace castle
