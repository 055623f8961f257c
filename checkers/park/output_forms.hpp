// Reads the trees from an output, which may have any of three forms: the input's letters with a
// capital for each tree, a grid of 0s and 1s, or a list of "row column" pairs. Any other output
// throws ReadError. Whether the trees obey the rules is checked in tree_rules.hpp.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lenient_reader.hpp"
#include "puzzle.hpp"
#include "quoted_text.hpp"
#include "tree_rules.hpp"

namespace park {

enum class Form { letters, digits, pairs };

/// The trees read from an output. The fields are updated during reading, so after a ReadError they
/// hold everything that was read before the error.
struct Output {
  Trees trees{};
  int origin = 1;  ///< The number that the output uses for the first row and column: 0 or 1.
  std::optional<Fault> fault;  ///< Where reading failed, if the failure has a position in the park.
};

/// Detects the output's form from its first 4n non-whitespace characters, where n is `size`. Every
/// correct output has at least that many. The form is decided by majority, so that one stray
/// character is reported as an error instead of changing the form.
///
/// A correct output is always detected correctly. The letter form has no digits, and the digit grid
/// has only 0s and 1s. A list of pairs names every row and every column twice, so at most half of
/// the sampled characters are 0 or 1.
inline Form detect_form(arbitro::LenientReader output, int size) {
  const std::size_t voters = std::size_t{4} * size;
  std::string start;
  do {
    start += output.read_word("the trees").substr(0, voters - start.size());
  } while (start.size() < voters && !output.at_end());

  const auto count_between = [&](char low, char high) {
    return std::ranges::count_if(start, [&](char mark) { return low <= mark && mark <= high; });
  };
  const auto digits = count_between('0', '9');
  if (count_between('a', 'z') + count_between('A', 'Z') >= digits) return Form::letters;
  return 4 * count_between('0', '1') > 3 * digits ? Form::digits : Form::pairs;
}

/// Reads a grid with one line per row and one character per cell. `bare(row, column)` returns the
/// character expected for an empty cell, and `tree(row, column)` the character for a tree.
template <class Bare, class Tree>
void read_grid(arbitro::LenientReader& output, int size, bool skips_blanks, Bare bare, Tree tree,
               Output& result) {
  for (int row = 0; row < size; ++row) {
    if (output.at_end()) {
      result.fault = Fault{row, std::nullopt, "the row is missing",
                           cells_where(size, [&](int r, int /*c*/) { return r == row; })};
    }
    const std::string_view line = output.read_line("row " + std::to_string(row + 1));
    const auto refuse = [&](int column, const std::string& rule) {
      result.fault = Fault{row, column, rule + " in " + arbitro::quote(line)};
      output.fail(describe(*result.fault));
    };
    int column = 0;
    for (const char mark : line) {
      if (skips_blanks && (mark == ' ' || mark == '\t')) continue;
      if (column == size) refuse(column, "expected the row to end, found " + arbitro::quote(mark));
      if (mark == tree(row, column)) {
        plant(result.trees, row, column);
      } else if (mark != bare(row, column)) {
        refuse(column, "expected " + arbitro::quote(bare(row, column)) + " or " +
                           arbitro::quote(tree(row, column)) + ", found " + arbitro::quote(mark));
      }
      ++column;
    }
    if (column < size) refuse(column, "expected a cell, found the end of the row");
  }
}

inline void read_letters(arbitro::LenientReader& output, const Puzzle& puzzle, Output& result) {
  const auto lower = [&](int row, int column) { return letter_of(puzzle.area[row][column]); };
  const auto upper = [&](int row, int column) { return capital_of(puzzle.area[row][column]); };
  read_grid(output, puzzle.size, /*skips_blanks=*/false, lower, upper, result);
}

inline void read_digits(arbitro::LenientReader& output, int size, Output& result) {
  const auto zero = [](int /*row*/, int /*column*/) { return '0'; };
  const auto one = [](int /*row*/, int /*column*/) { return '1'; };
  read_grid(output, size, /*skips_blanks=*/true, zero, one, result);
}

/// Reads "row column" pairs, and detects whether they count from 0 or from 1. A correct output has
/// trees in both the first and the last row. So it contains a 0 if it counts from 0, or `size` if
/// it counts from 1, but never both. An output with neither number is wrong under either numbering.
inline void read_pairs(arbitro::LenientReader& output, int size, Output& result) {
  const int tree_count = trees_per_unit * size;
  std::vector<std::pair<int, int>> pairs;
  bool has_zero = false;
  bool has_size = false;
  for (int tree = 1; tree <= tree_count; ++tree) {
    const std::string of_tree =
        " of tree " + std::to_string(tree) + " of " + std::to_string(tree_count);
    const int row = output.read_integer("the row" + of_tree, 0, size);
    const int column = output.read_integer("the column" + of_tree, 0, size);
    const std::string pair = '"' + std::to_string(row) + ' ' + std::to_string(column) + '"';
    if (std::ranges::count(pairs, std::pair(row, column)) > 0) {
      result.fault = Fault{row - result.origin, column - result.origin,
                           "the tree " + pair + " is listed twice"};
      output.fail(result.fault->rule);
    }
    has_zero = has_zero || row == 0 || column == 0;
    has_size = has_size || row == size || column == size;
    if (has_zero && has_size) {
      output.fail("with " + pair + " the output holds both 0 and " + std::to_string(size) +
                  "; count all rows and columns from 0, or all from 1");
    }
    pairs.emplace_back(row, column);
    // The first 0 changes the origin, which shifts all earlier trees, so place every tree again.
    result = {.origin = has_zero ? 0 : 1};
    for (const auto& [r, c] : pairs) plant(result.trees, r - result.origin, c - result.origin);
  }
}

/// Reads the whole output into `result`, which must be empty at the start.
inline void read_output(arbitro::LenientReader& output, const Puzzle& puzzle, Output& result) {
  switch (detect_form(output, puzzle.size)) {
    case Form::letters:
      read_letters(output, puzzle, result);
      break;
    case Form::digits:
      read_digits(output, puzzle.size, result);
      break;
    case Form::pairs:
      read_pairs(output, puzzle.size, result);
      break;
  }
  output.read_end();
}

}  // namespace park
