// The checker of park. It reads the trees from the output (output_forms.hpp) and checks them
// against the rules (tree_rules.hpp). The stored answer is never read.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "lenient_reader.hpp"
#include "output_forms.hpp"
#include "puzzle.hpp"
#include "quoted_text.hpp"
#include "tree_rules.hpp"
#include "verdict.hpp"

namespace park {

/// Reads the input, a square grid of area letters. This does not check that the areas are
/// connected, which is the validator's job.
inline Puzzle read_input(arbitro::LenientReader& input) {
  const std::size_t size = arbitro::LenientReader(input).read_line("row 1").size();
  Puzzle puzzle{.size = static_cast<int>(size)};
  for (int row = 0; row < puzzle.size; ++row) {
    const std::string_view line = input.read_line("row " + std::to_string(row + 1));
    if (size < min_size || size > max_size || line.size() != size) {
      input.fail("expected n letters in each row, n from 9 to 12, found " + arbitro::quote(line));
    }
    for (int column = 0; column < puzzle.size; ++column) {
      const int area = line[column] - 'a';
      if (area < 0 || area >= puzzle.size) input.fail(arbitro::quote(line[column]) + " is no area");
      puzzle.area[row][column] = area;
    }
  }
  input.read_end();
  return puzzle;
}

inline arbitro::Verdict check(arbitro::LenientReader& input, arbitro::LenientReader& output,
                              arbitro::LenientReader& /*answer*/) {
  const Puzzle puzzle = read_input(input);
  Output given;
  read_output(output, puzzle, given);
  if (const auto fault = find_fault(puzzle, given.trees)) {
    return arbitro::Verdict::reject(describe(*fault, given.origin));
  }
  return arbitro::Verdict::accept("all " + std::to_string(trees_per_unit * puzzle.size) +
                                  " trees obey the rules");
}

}  // namespace park
