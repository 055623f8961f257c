// A second, deliberately simple implementation of park's rules, against which the real programs are
// tested.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "puzzle.hpp"

namespace park::oracle {

using Spot = std::pair<int, int>;  // Row and column.
using Spots = std::vector<Spot>;

inline bool touch(Spot a, Spot b) {
  return std::abs(a.first - b.first) <= 1 && std::abs(a.second - b.second) <= 1;
}

/// Returns whether `trees` solves the puzzle. The counts include the tree itself, so each tree must
/// find exactly two trees in its row, its column and its area, and touch exactly one tree: itself.
inline bool is_solution(const Puzzle& puzzle, const Spots& trees) {
  const auto area = [&](Spot spot) { return puzzle.area[spot.first][spot.second]; };
  return std::ssize(trees) == 2L * puzzle.size && std::ranges::all_of(trees, [&](Spot a) {
           return area(a) != Puzzle::no_area &&
                  std::ranges::count_if(trees, [&](Spot b) { return a.first == b.first; }) == 2 &&
                  std::ranges::count_if(trees, [&](Spot b) { return a.second == b.second; }) == 2 &&
                  std::ranges::count_if(trees, [&](Spot b) { return area(a) == area(b); }) == 2 &&
                  std::ranges::count_if(trees, [&](Spot b) { return touch(a, b); }) == 1;
         });
}

/// Plain backtracking, one tree at a time: trees 2r and 2r + 1 stand in row r.
class Backtracking {
 public:
  Backtracking(const Puzzle& puzzle, const Spots& first_trees) : puzzle_(puzzle) {
    for (const Spot& spot : first_trees) {
      if (!fits(spot)) return;
      add(spot);
    }
    extend();
  }

  const std::vector<Spots>& solutions() const { return solutions_; }

 private:
  int area(Spot spot) const { return puzzle_.area[spot.first][spot.second]; }

  bool fits(Spot spot) const {
    if (area(spot) == Puzzle::no_area || in_area_[area(spot)] == 2) return false;
    if (in_column_[spot.second] == 2) return false;
    return std::ranges::none_of(trees_, [&](Spot b) { return touch(spot, b); });
  }

  void add(Spot spot) {
    trees_.push_back(spot);
    ++in_column_[spot.second];
    ++in_area_[area(spot)];
  }

  void remove_last() {
    --in_column_[trees_.back().second];
    --in_area_[area(trees_.back())];
    trees_.pop_back();
  }

  void extend() {
    const int row = static_cast<int>(trees_.size()) / 2;
    if (row == puzzle_.size) {
      solutions_.push_back(trees_);
      return;
    }
    const int start = trees_.size() % 2 == 1 ? trees_.back().second : 0;
    for (int column = start; column < puzzle_.size; ++column) {
      if (!fits({row, column})) continue;
      add({row, column});
      extend();
      remove_last();
    }
  }

  Puzzle puzzle_;
  Spots trees_;
  std::array<int, max_size> in_column_{};
  std::array<int, max_size> in_area_{};
  std::vector<Spots> solutions_;
};

/// Returns all solutions that begin with `first_trees`. The trees of each solution are in reading
/// order, and the solutions are sorted by their trees.
inline std::vector<Spots> all_solutions(const Puzzle& puzzle, const Spots& first_trees = {}) {
  return Backtracking(puzzle, first_trees).solutions();
}

inline Spots spots_of(const Trees& trees) {
  Spots spots;
  for (int cell = 0; cell < max_size * max_size; ++cell) {
    if (has_tree(trees, cell / max_size, cell % max_size)) {
      spots.emplace_back(cell / max_size, cell % max_size);
    }
  }
  return spots;
}

/// Returns a park in which each row is one area, so the areas add no constraint.
inline Puzzle stripes(int size) {
  Puzzle puzzle{.size = size};
  for (int row = 0; row < size; ++row) std::fill_n(puzzle.area[row].begin(), size, row);
  return puzzle;
}

/// Returns the park as input text or, if `trees` is given, as an output with a capital for each
/// tree.
inline std::string letters(const Puzzle& puzzle, const Spots& trees = {}) {
  std::string text;
  for (int row = 0; row < puzzle.size; ++row) {
    for (int column = 0; column < puzzle.size; ++column) {
      const bool tree = std::ranges::count(trees, Spot(row, column)) > 0;
      text += static_cast<char>((tree ? 'A' : 'a') + puzzle.area[row][column]);
    }
    text += '\n';
  }
  return text;
}

/// The file names of the stored tests, without their extensions.
inline constexpr std::array stored_tests = {"sample", "challenge-09", "challenge-10",
                                            "challenge-11", "challenge-12"};

inline std::string stored_file(const std::string& name) {
  std::ifstream file(ARBITRO_SOURCE_DIR "/testcases/park/" + name);
  return {std::istreambuf_iterator<char>(file), {}};
}

inline Puzzle stored_puzzle(const std::string& stem) {
  const std::string text = stored_file(stem + ".in");
  Puzzle puzzle{.size = static_cast<int>(text.find('\n'))};
  for (int row = 0; row < puzzle.size; ++row) {
    for (int column = 0; column < puzzle.size; ++column) {
      puzzle.area[row][column] = text.at(row * (puzzle.size + 1) + column) - 'a';
    }
  }
  return puzzle;
}

}  // namespace park::oracle
