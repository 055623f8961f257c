// The checker of board2tok. A board has many legal tilings, so the output is checked against the
// rules and never compared with the stored answer. The output must be a square of the right size
// whose symbols form a legal tiling, as tiling_rules.hpp defines it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "lenient_reader.hpp"
#include "puzzle.hpp"
#include "quoted_text.hpp"
#include "tiling_rules.hpp"
#include "verdict.hpp"

namespace board2tok {

inline Puzzle read_puzzle(arbitro::LenientReader& input) {
  Puzzle puzzle{input.read_integer("k", 0, max_k), {}};
  puzzle.hole.row = input.read_integer("r", 0, puzzle.side() - 1);
  puzzle.hole.column = input.read_integer("c", 0, puzzle.side() - 1);
  input.read_end();
  return puzzle;
}

inline Rows read_rows(arbitro::LenientReader& output, std::size_t side) {
  Rows rows;
  while (rows.size() < side) {
    const std::string name = "row " + std::to_string(rows.size());
    const std::string_view row = output.read_line(name + " of the board");
    if (rows.empty() && row == "NONE") output.fail("NONE is wrong: this board can be tiled");
    if (row.size() != side) {
      output.fail(name + " has length " + std::to_string(row.size()) + ", not " +
                  std::to_string(side) + ": " + arbitro::quote(row));
    }
    rows.push_back(row);
  }
  output.read_end();
  return rows;
}

inline arbitro::Verdict check(arbitro::LenientReader& input, arbitro::LenientReader& output,
                              arbitro::LenientReader& /*answer*/) {
  const Puzzle puzzle = read_puzzle(input);
  const auto fault = find_tiling_fault(puzzle, read_rows(output, puzzle.side()));
  return fault ? arbitro::Verdict::reject(fault->message()) : arbitro::Verdict::accept();
}

}  // namespace board2tok
