// Draws a castle's rooms and walls, and the wall that an output chooses.
#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "castle.hpp"
#include "castle_checker.hpp"
#include "castle_rules.hpp"
#include "grid_picture.hpp"
#include "lenient_reader.hpp"
#include "rooms.hpp"
#include "run_checker.hpp"

namespace castle {

inline arbitro::GridCell cell_of(Module module) { return {module.row, module.column}; }

// Returns the wall named on the output's third line, ignoring what the other lines contain. Returns
// nullopt if that line is missing or does not name a side of a module.
inline std::optional<Wall> find_chosen_wall(const Castle& castle, std::string_view text) {
  arbitro::LenientReader output(text, arbitro::Source::output);
  try {
    output.read_line("the first answer");
    output.read_line("the second answer");
    arbitro::LenientReader line = output.read_line_as_reader("the third answer");
    return read_wall(line, castle);
  } catch (const arbitro::ReadError&) {
    return std::nullopt;
  }
}

// Returns a palette index for each room. Rooms cycle through the palette, but a room skips colours
// that its neighbours already have, unless they have all the colours.
inline std::vector<int> colour_rooms(const Castle& castle, const Rooms& rooms) {
  std::vector<std::vector<int>> earlier_neighbours(rooms.count());
  for (const Wall& wall : castle.inner_places()) {
    const int near = rooms.index_at(wall.module);
    const int far = rooms.index_at(wall.behind());
    if (near != far) earlier_neighbours[std::max(near, far)].push_back(std::min(near, far));
  }
  std::vector<int> colours;
  for (int room = 0; room < rooms.count(); ++room) {
    std::set<int> taken;
    for (const int neighbour : earlier_neighbours[room]) taken.insert(colours[neighbour]);
    int colour = room % arbitro::pastel_count;
    for (int tries = 0; tries < arbitro::pastel_count && taken.contains(colour); ++tries) {
      colour = (colour + 1) % arbitro::pastel_count;
    }
    colours.push_back(colour);
  }
  return colours;
}

inline void draw_rooms(arbitro::GridPicture& picture, const Castle& castle, const Rooms& rooms) {
  const std::vector<int> colours = colour_rooms(castle, rooms);
  for (const arbitro::GridCell cell : picture.cells()) {
    const Module module{cell.row, cell.column};
    picture.fill(cell, arbitro::pastel(colours[rooms.index_at(module)]));
    picture.label(cell, std::to_string(castle[module]));
    for (const Side& side : sides) {
      const Wall wall{module, side};
      if (castle.has(wall)) picture.edge(cell, cell_of(wall.behind()));
    }
  }
}

inline void dash_best_walls(arbitro::GridPicture& picture, const Castle& castle,
                            const Rooms& rooms) {
  for (const Wall& wall : castle.inner_places()) {
    if (find_wall_fault(castle, rooms, wall)) continue;
    picture.edge(cell_of(wall.module), cell_of(wall.behind()), arbitro::Stroke::hint);
  }
}

// Draws a disc on the wall, and in the disc an arrowhead that points away from the wall's module.
inline void draw_arrow(arbitro::GridPicture& picture, const Wall& wall, std::string_view colour) {
  // Formats an SVG offset of `through` pixels across the wall and `along` pixels parallel to it.
  const auto step = [&](int through, int along) {
    const Side& side = wall.side;
    return std::to_string(through * side.column_step + along * side.row_step) + " " +
           std::to_string(through * side.row_step + along * side.column_step);
  };
  const std::string to_wall = "m" + step(arbitro::GridPicture::cell_size / 2, 0);
  picture.shape(cell_of(wall.module), to_wall + "m-9 0a9 9 0 0 0 18 0a9 9 0 0 0-18 0", colour);
  picture.shape(cell_of(wall.module),
                to_wall + "m" + step(6, 0) + "l" + step(-9, 5) + "l" + step(0, -10) + "z", "#fff");
}

inline void draw_chosen_wall(arbitro::GridPicture& picture, const Castle& castle,
                             const Rooms& rooms, const Wall& wall) {
  const auto fault = find_wall_fault(castle, rooms, wall);
  dash_best_walls(picture, castle, rooms);
  if (castle.has(wall)) {
    picture.edge(cell_of(wall.module), cell_of(wall.behind()),
                 fault ? arbitro::Stroke::faulty : arbitro::Stroke::chosen);
  }
  draw_arrow(picture, wall, fault ? arbitro::GridPicture::red : arbitro::GridPicture::blue);
  if (fault) picture.mark(cell_of(fault->module));
}

// Draws the input and, if given, an output. A correct output gets no caption, so that its picture
// can be used in a statement in any language.
inline arbitro::GridPicture draw(std::string_view input, std::optional<std::string_view> output) {
  arbitro::LenientReader reader(input, arbitro::Source::input);
  const Castle castle = read_castle(reader);
  const Rooms rooms(castle);
  const auto wall = output ? find_chosen_wall(castle, *output) : std::nullopt;

  arbitro::GridPicture picture("The Castle", castle.rows(), castle.columns(), /*origin=*/1,
                               wall ? cell_of(wall->module) : arbitro::GridCell{});
  draw_rooms(picture, castle, rooms);
  if (wall) draw_chosen_wall(picture, castle, rooms, *wall);
  if (!output) return picture;

  const arbitro::Verdict verdict = arbitro::check_texts(check, input, *output);
  if (verdict.points() == 1) return picture;
  picture.complain(verdict.message());
  if (wall) picture.caption("Arrow: the output's wall. Dashed: a best wall.");
  return picture;
}

}  // namespace castle
