#include "rules.hh"
#include "run_visualizer.hpp"

arbitro::GridPicture draw(std::string_view input, std::optional<std::string_view> output) {
  arbitro::LenientReader reader(input, arbitro::Source::input);
  const Grid grid(reader);
  arbitro::GridPicture picture(grid.title, grid.rows, grid.columns, 1, arbitro::GridCell{0, 0});
  for (const auto cell : picture.cells()) {
    const int brightness = grid.at(cell.row, cell.column);
    if (brightness == 0) picture.hatch(cell);
    picture.fill(cell, arbitro::pastel(brightness));
    picture.label(cell, "*" + std::to_string(brightness));
  }
  picture.outline([&](arbitro::GridCell cell) { return grid.at(cell.row, cell.column) > 0; });
  picture.shape({0, 0}, "m-5-5h10v10h-10z", "#123456");
  picture.edge({0, 0}, {0, 1}, arbitro::Stroke::hint);
  picture.edge({0, 0}, {1, 0}, arbitro::Stroke::chosen);
  picture.edge({0, 0}, {-1, 0}, arbitro::Stroke::faulty);
  picture.edge({0, 0}, {0, -1}, arbitro::Stroke::border);
  picture.caption("Lamps & <shadows>");
  if (!output) return picture;
  const arbitro::Verdict verdict = arbitro::check_texts(check, input, *output);
  if (verdict.kind() != arbitro::Verdict::Kind::accepted) {
    picture.mark({0, 0});
    picture.complain(verdict.message() + (verdict.points() > 0 ? ", for half" : ""));
  }
  try {
    arbitro::LenientReader(*output, arbitro::Source::output).read_end();
  } catch (const arbitro::ReadError& error) {
    if (error.source() == arbitro::Source::output) picture.caption("The output is not empty");
  }
  return picture;
}

int main(int argc, char** argv) { return arbitro::run_visualizer(argc, argv, draw); }
