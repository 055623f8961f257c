// Checks that an input is a legal park: well-formed, with connected areas and exactly one solution.
#pragma once

#include <iterator>
#include <string>
#include <string_view>

#include "arguments.hpp"
#include "connectivity.hpp"
#include "puzzle.hpp"
#include "quoted_text.hpp"
#include "solver.hpp"
#include "strict_reader.hpp"

namespace park {

/// Reads n lines of n letters, where n must be from `low` to `high`. Only the first n letters of
/// the alphabet are allowed, such as 'a' to 'i' for n = 9.
inline Puzzle read_strictly(arbitro::StrictReader& input, int low, int high) {
  constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";
  Puzzle puzzle;
  arbitro::StrictReader ahead = input;
  puzzle.size = static_cast<int>(ahead.read_word("row 1", alphabet).size());
  ahead.read_newline();
  if (puzzle.size < low || puzzle.size > high) {
    const std::string wanted = low == high
                                   ? std::to_string(low)
                                   : "from " + std::to_string(low) + " to " + std::to_string(high);
    throw arbitro::InvalidInput("line 1 makes the size " + std::to_string(puzzle.size) +
                                ", but it must be " + wanted);
  }
  for (int row = 0; row < puzzle.size; ++row) {
    const std::string name = "row " + std::to_string(row + 1);
    const std::string_view letters = input.read_word(name, alphabet.substr(0, puzzle.size));
    if (std::ssize(letters) != puzzle.size) {
      input.fail(name + " has length " + std::to_string(letters.size()) +
                 ", but row 1 has length " + std::to_string(puzzle.size));
    }
    for (int column = 0; column < puzzle.size; ++column) {
      puzzle.area[row][column] = letters[column] - 'a';
    }
    input.read_newline();
  }
  input.read_end();
  return puzzle;
}

inline void require_connected_areas(const Puzzle& puzzle) {
  for (int area = 0; area < puzzle.size; ++area) {
    const std::string name = "area " + arbitro::quote(letter_of(area));
    if (!first_cell_of(puzzle, area)) throw arbitro::InvalidInput(name + " has no cells");
    if (const auto stray = find_stray_cell(puzzle, area)) {
      throw arbitro::InvalidInput("line " + std::to_string(stray->row + 1) + ", column " +
                                  std::to_string(stray->column + 1) + ": " + name +
                                  " is not connected; this cell is cut off from its first");
    }
  }
}

/// Throws InvalidInput unless the input is a legal park. With `--size N`, the park must be N x N.
inline void validate(const arbitro::Arguments& arguments, arbitro::StrictReader& input) {
  const int low = arguments.integer("size", min_size, max_size, min_size);
  const Puzzle puzzle = read_strictly(input, low, arguments.has("size") ? low : max_size);
  require_connected_areas(puzzle);
  const int solutions = find_solutions(puzzle, 2).count;
  if (solutions == 0) throw arbitro::InvalidInput("the park has no solution");
  if (solutions > 1) throw arbitro::InvalidInput("the park has more than one solution");
}

}  // namespace park
