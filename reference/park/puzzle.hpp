// The types for a park and its trees, shared by all the programs of this problem.
#pragma once

#include <array>
#include <cstdint>
#include <cstdio>

namespace park {

constexpr int min_size = 9;
constexpr int max_size = 12;
constexpr int trees_per_unit = 2;  // A unit is a row, a column or an area.

/// A square grid whose cells are divided among `size` areas, numbered from 0.
struct Puzzle {
  /// Marks a cell on which no tree may stand. Only the generator's unfinished parks have any.
  static constexpr int no_area = -1;

  int size = 0;
  std::array<std::array<int, max_size>, max_size> area{};

  bool operator==(const Puzzle&) const = default;
};

constexpr char letter_of(int area) { return static_cast<char>('a' + area); }
constexpr char capital_of(int area) { return static_cast<char>('A' + area); }

/// A set of cells: bit c of element r stands for row r, column c.
using Trees = std::array<std::uint16_t, max_size>;

constexpr bool has_tree(const Trees& trees, int row, int column) {
  return ((trees[row] >> column) & 1) != 0;
}

constexpr void plant(Trees& trees, int row, int column) {
  trees[row] |= static_cast<std::uint16_t>(1 << column);
}

/// Reads the next run of lower-case letters, and stores them in `areas` as area numbers. Returns
/// the full length of the run, even if the run is too long to store completely.
inline int read_row(std::FILE* file, std::array<int, max_size>& areas) {
  const auto is_letter = [](int mark) { return 'a' <= mark && mark <= 'z'; };
  int mark = std::getc(file);
  while (mark != EOF && !is_letter(mark)) mark = std::getc(file);
  int length = 0;
  for (; is_letter(mark); mark = std::getc(file), ++length) {
    if (length < max_size) areas[length] = mark - 'a';
  }
  return length;
}

/// Reads the next puzzle: n rows of n letters, using only the first n letters of the alphabet.
/// Returns a puzzle of size 0 if the file does not continue with such a grid.
inline Puzzle read_puzzle(std::FILE* file) {
  Puzzle puzzle;
  puzzle.size = read_row(file, puzzle.area[0]);
  if (puzzle.size > max_size) return {};
  for (int row = 0; row < puzzle.size; ++row) {
    if (row > 0 && read_row(file, puzzle.area[row]) != puzzle.size) return {};
    for (const int area : puzzle.area[row]) {
      if (area >= puzzle.size) return {};
    }
  }
  return puzzle;
}

/// Prints the puzzle's letters, in upper case where a tree stands.
inline void print_letters(const Puzzle& puzzle, const Trees& trees) {
  for (int row = 0; row < puzzle.size; ++row) {
    for (int column = 0; column < puzzle.size; ++column) {
      const int area = puzzle.area[row][column];
      std::putchar(has_tree(trees, row, column) ? capital_of(area) : letter_of(area));
    }
    std::putchar('\n');
  }
}

}  // namespace park
