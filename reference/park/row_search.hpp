// Solves a park by row-by-row backtracking. The search places two trees in each row, from the top
// down, and backtracks as soon as some area has fewer cells in the remaining rows than the number
// of trees that it still needs.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>

#include "puzzle.hpp"

namespace park {

class RowSearch {
 public:
  /// The search gives up after `max_steps` steps. Each time that it starts to fill a row is one
  /// step.
  explicit RowSearch(const Puzzle& puzzle,
                     std::int64_t max_steps = std::numeric_limits<std::int64_t>::max())
      : puzzle_(puzzle), max_steps_(max_steps) {
    area_needs_.fill(trees_per_unit);
    for (int row = puzzle.size - 1; row >= 0; --row) {
      room_from_[row] = room_from_[row + 1];
      for (int column = 0; column < puzzle.size; ++column) {
        ++room_from_[row][puzzle.area[row][column]];
      }
    }
  }

  /// Returns the first solution in reading order, or nullopt if none is found within the step
  /// limit. Call this only once on each object.
  std::optional<Trees> solve() {
    if (!fill_from(0, 0, 0)) return std::nullopt;
    return trees_;
  }

  std::int64_t steps() const { return steps_; }

 private:
  /// Fills `row` and all rows below it, and returns whether that succeeded. `used` is a bit mask of
  /// the columns with at least one tree so far, and `full` of the columns with two.
  bool fill_from(int row, unsigned used, unsigned full) {
    if (row == puzzle_.size) return true;
    if (steps_ == max_steps_) return false;
    ++steps_;

    const unsigned above = row > 0 ? trees_[row - 1] : 0;
    const unsigned free = ((1U << puzzle_.size) - 1) & ~(full | above | above << 1 | above >> 1);
    for (unsigned lefts = free; lefts != 0; lefts &= lefts - 1) {
      const int left = std::countr_zero(lefts);
      int& left_needs = area_needs_[puzzle_.area[row][left]];
      if (left_needs == 0) continue;
      --left_needs;
      for (unsigned rights = free & (~0U << (left + 2)); rights != 0; rights &= rights - 1) {
        const int right = std::countr_zero(rights);
        int& right_needs = area_needs_[puzzle_.area[row][right]];
        if (right_needs == 0) continue;
        --right_needs;
        const unsigned pair = 1U << left | 1U << right;
        trees_[row] = static_cast<std::uint16_t>(pair);
        if (areas_have_room(row + 1) && fill_from(row + 1, used | pair, full | (used & pair))) {
          return true;
        }
        ++right_needs;
      }
      ++left_needs;
    }
    return false;
  }

  bool areas_have_room(int first_empty_row) const {
    for (int area = 0; area < puzzle_.size; ++area) {
      if (area_needs_[area] > room_from_[first_empty_row][area]) return false;
    }
    return true;
  }

  Puzzle puzzle_;
  std::int64_t max_steps_;
  std::int64_t steps_ = 0;
  Trees trees_{};
  std::array<int, max_size> area_needs_{};
  /// For each row and area, the number of the area's cells in that row and those below.
  std::array<std::array<int, max_size>, max_size + 1> room_from_{};
};

}  // namespace park
