// Finds and counts the solutions of a park. The search deduces as much as it can, then picks one
// open cell and explores both cases: the cell has a tree, or the cell is empty.
#pragma once

// Detect AVX2 through glibc, which has already queried the CPU at start-up. __builtin_cpu_supports
// would query the CPU again, and in a virtual machine that costs more time than AVX2 saves. Clang
// is excluded because it cannot compile this header as C++.
#if defined(__x86_64__) && !defined(__clang__) && __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
#define PARK_AVX2_PATH
#endif

#include <array>
#include <cstdint>

#include "bitboard.hpp"
#include "deduction.hpp"
#include "puzzle.hpp"

namespace park {

struct Solutions {
  int count = 0;
  Trees first{};  ///< The first solution found; meaningful only if `count` > 0.

  bool operator==(const Solutions&) const = default;
};

/// A depth-first search with an explicit stack. Recursion is avoided because a recursive function
/// cannot be inlined, and search_with_avx2() relies on inlining to get an AVX2 copy of this code.
class Search {
 public:
  Search(const Puzzle& puzzle, const Trees& given) : layout_(puzzle) {
    Position start = layout_.start();
    for (int row = 0; row < puzzle.size; ++row) start.trees.vector[row] = given[row];
    push({start, {}, 0});
    weights_.fill(1);
  }

  Solutions run(int limit) {
    Solutions solutions;
    while (pending_ > 0 && solutions.count < limit) {
      Case current = stack_[--pending_];
      if (!deduce(layout_, current.position, current.before_guess)) {
        ++weights_[current.guessed_area];
      } else if (any(current.position.open())) {
        guess(current.position);
      } else if (++solutions.count == 1) {
        for (int row = 0; row < layout_.size; ++row) {
          solutions.first[row] = current.position.trees[row];
        }
      }
    }
    return solutions;
  }

 private:
  struct Case {
    Position position;
    Position before_guess;
    int guessed_area = 0;
  };

  void push(const Case& next) { stack_[pending_++] = next; }

  void guess(const Position& position) {
    const int area = most_promising_area(position.open());
    const Bitboard cell = most_crowded_cell(layout_.areas[area], position.open());
    push({{position.possible & ~cell, position.trees}, position, area});
    push({{position.possible, position.trees | cell}, position, area});
  }

  /// Returns the unfinished area with the lowest ratio of open cells to weight. An area's weight
  /// grows when guesses in it fail. Preferring such areas keeps the search from repeating the same
  /// failure in a hard region for every way of filling an easy region.
  int most_promising_area(const Bitboard& open) const {
    int best = 0;
    std::int64_t best_cells = 0;
    for (int area = 0; area < layout_.size; ++area) {
      const std::int64_t cells = count(layout_.areas[area] & open);
      if (cells > 0 && (best_cells == 0 || cells * weights_[best] < best_cells * weights_[area])) {
        best = area;
        best_cells = cells;
      }
    }
    return best;
  }

  /// Returns the area's open cell with the most open neighbours, where a tree would eliminate the
  /// most cells.
  static Bitboard most_crowded_cell(const Bitboard& area, const Bitboard& open) {
    Bitboard best{};
    int best_crowd = -1;
    for_each_cell(area & open, [&](int row, int column) {
      const int crowd = count(neighbours(cell_at(row, column)) & open);
      if (crowd > best_crowd) {
        best = cell_at(row, column);
        best_crowd = crowd;
      }
    });
    return best;
  }

  Layout layout_;
  /// The cases still to explore: the next case, plus the "no tree" alternative of each tree guessed
  /// on the path to it. That is at most one entry per tree, plus one.
  std::array<Case, trees_per_unit * max_size + 1> stack_;
  int pending_ = 0;
  /// For each area, 1 plus the number of guesses in that area that have failed.
  std::array<std::int64_t, max_size> weights_{};
};

/// Runs the search using only instructions that every CPU of the target architecture supports.
inline Solutions search_portably(const Puzzle& puzzle, int limit, const Trees& given) {
  return Search(puzzle, given).run(limit);
}

#ifdef PARK_AVX2_PATH
inline bool cpu_has_avx2() { return CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(POPCNT); }

/// Runs the same search with AVX2; `flatten` inlines and recompiles everything that the search
/// calls. Call this only if cpu_has_avx2() is true.
[[gnu::target("avx2"), gnu::flatten]] inline Solutions search_with_avx2(const Puzzle& puzzle,
                                                                        int limit,
                                                                        const Trees& given) {
  return search_portably(puzzle, limit, given);
}
#endif

/// Counts the solutions that include the `given` trees, stopping once `limit` have been found.
inline Solutions find_solutions(const Puzzle& puzzle, int limit, const Trees& given = {}) {
#ifdef PARK_AVX2_PATH
  if (cpu_has_avx2()) return search_with_avx2(puzzle, limit, given);
#endif
  return search_portably(puzzle, limit, given);
}

}  // namespace park
