// Draws a park's areas, and the trees of an output.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "grid_picture.hpp"
#include "judgement.hpp"
#include "lenient_reader.hpp"
#include "output_forms.hpp"
#include "puzzle.hpp"
#include "run_checker.hpp"
#include "tree_rules.hpp"

namespace park {

/// Returns the trees that can be read from `text`, and the first error if that error has a position
/// in the park.
inline Output examine(const Puzzle& puzzle, std::string_view text) {
  arbitro::LenientReader reader(text, arbitro::Source::output);
  Output output;
  try {
    read_output(reader, puzzle, output);
  } catch (const arbitro::ReadError&) {
    return output;
  }
  output.fault = find_fault(puzzle, output.trees);
  return output;
}

inline void draw_tree(arbitro::GridPicture& picture, arbitro::GridCell cell) {
  picture.shape(cell, "m-2 9h4v6h-4z", "#6b4423");
  picture.shape(cell, "m0-15l8 11h-4l8 14h-24l8-14h-4z", "#166534");
}

inline void draw_park(arbitro::GridPicture& picture, const Puzzle& puzzle, const Trees& trees) {
  const auto area_of = [&](arbitro::GridCell cell) {
    const auto fits = [&](int index) { return index >= 0 && index < puzzle.size; };
    return fits(cell.row) && fits(cell.column) ? puzzle.area[cell.row][cell.column]
                                               : Puzzle::no_area;
  };
  picture.outline(area_of);
  for (const arbitro::GridCell cell : picture.cells()) {
    picture.fill(cell, arbitro::pastel(area_of(cell)));
    if (has_tree(trees, cell.row, cell.column)) {
      draw_tree(picture, cell);
    } else {
      picture.label(cell, std::string{letter_of(area_of(cell))}, "#4b5563");
    }
  }
}

inline void draw_fault(arbitro::GridPicture& picture, const Puzzle& puzzle, const Fault& fault) {
  for (const arbitro::GridCell cell : picture.cells()) {
    if (has_tree(fault.involved, cell.row, cell.column)) picture.hatch(cell);
  }
  // If a row is too long, the error's column lies just outside the park, so mark the last column.
  if (fault.row && fault.column)
    picture.mark({*fault.row, std::min(*fault.column, puzzle.size - 1)});
}

/// Draws the input and, if given, an output. A correct output gets no caption, so that its picture
/// can be used in a statement in any language.
inline arbitro::GridPicture draw(std::string_view input, std::optional<std::string_view> output) {
  arbitro::LenientReader reader(input, arbitro::Source::input);
  const Puzzle puzzle = read_input(reader);
  const Output found = output ? examine(puzzle, *output) : Output{};

  arbitro::GridPicture picture("Trees in a Park", puzzle.size, puzzle.size, found.origin);
  draw_park(picture, puzzle, found.trees);
  if (found.fault) draw_fault(picture, puzzle, *found.fault);
  if (!output) return picture;

  const arbitro::Verdict verdict = arbitro::check_texts(check, input, *output);
  if (verdict.points() < 1) picture.complain(verdict.message());
  return picture;
}

}  // namespace park
