#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "quoted_text.hpp"
#include "run_checker.hpp"

struct Grid {
  explicit Grid(arbitro::LenientReader& input) : title(input.read_line("the title")) {
    input.read_word("the code");
    rows = input.read_integer("rows", 1, 30);
    columns = input.read_integer("columns", 1, 30);
    input.read_decimal("the dusk", 0, 1);
    while (!input.at_end()) cells.push_back(input.read_integer("a brightness", 0, 999));
  }

  int at(int row, int column) const {
    const bool inside = row >= 0 && row < rows && column >= 0 && column < columns;
    return inside ? cells[row * columns + column] : -1;
  }

  std::string title;
  int rows;
  int columns;
  std::vector<int> cells;
};

inline arbitro::Verdict check(arbitro::LenientReader& input, arbitro::LenientReader& output,
                              arbitro::LenientReader& answer) {
  const Grid grid(input);
  const int best = *std::max_element(grid.cells.begin(), grid.cells.end());
  if (!answer.at_end()) {
    answer.read_line("the place");
    if (answer.read_decimal("the brightness") != best)
      return arbitro::Verdict::judge_error("the answer is not the best");
  }
  auto place = output.read_line_as_reader("the place");
  if (const auto word = place.read_word("a word"); word != "lamp")
    place.fail("it starts with " + arbitro::quote(word));
  const int row = place.read_integer("the row", 1, grid.rows);
  const int column = place.read_integer("the column", 1, grid.columns);
  place.read_end();
  const int found = grid.at(row - 1, column - 1);
  if (found == 0) return arbitro::Verdict::reject("no lamp is there");
  if (output.read_decimal("the brightness") != found)
    return arbitro::Verdict::reject("that is not its brightness");
  if (found < best) return arbitro::Verdict::partial(0.5, "another is brighter");
  return arbitro::Verdict::accept("a brightest lamp");
}
