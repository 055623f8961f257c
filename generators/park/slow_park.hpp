// Picks a park on which row-by-row backtracking is slow. The cost is measured in search steps,
// never in seconds, so that every machine picks the same park.
#pragma once

#include <cstdint>

#include "connectivity.hpp"
#include "puzzle.hpp"
#include "random.hpp"
#include "random_park.hpp"
#include "row_search.hpp"

namespace park {

/// Parks that need more steps than this (about a third of a second) are skipped, because they would
/// make the tests slow to generate and to verify.
constexpr std::int64_t max_row_search_steps = 10'000'000;

constexpr int orientations = 8;

/// Returns the park rotated or mirrored. `orientation`, from 0 to 7, selects the symmetry.
inline Puzzle oriented(const Puzzle& puzzle, int orientation) {
  const int last = puzzle.size - 1;
  Puzzle result{.size = puzzle.size};
  for (const auto [row, column] : all_cells(puzzle.size)) {
    const int y = (orientation & 1) != 0 ? last - row : row;
    const int x = (orientation & 2) != 0 ? last - column : column;
    result.area[row][column] = (orientation & 4) != 0 ? puzzle.area[x][y] : puzzle.area[y][x];
  }
  return renamed_in_reading_order(result);
}

/// Generates `draws` random parks, tries each in all eight orientations, and returns the one that
/// takes row-by-row search the most steps. The orientation matters as much as the park itself,
/// because the search is fast when the small areas are at the top.
inline Puzzle slow_park(int size, arbitro::Random& random, int draws, int sweeps = default_sweeps) {
  Puzzle slowest;
  std::int64_t most_steps = 0;
  for (int draw = 0; draw < draws || most_steps == 0; ++draw) {
    const Puzzle drawn = random_park(size, random, sweeps);
    for (int orientation = 0; orientation < orientations; ++orientation) {
      const Puzzle candidate = oriented(drawn, orientation);
      RowSearch search(candidate, max_row_search_steps);
      if (search.solve() && search.steps() > most_steps) {
        slowest = candidate;
        most_steps = search.steps();
      }
    }
  }
  return slowest;
}

}  // namespace park
