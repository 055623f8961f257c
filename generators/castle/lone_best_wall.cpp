// Generates a castle with exactly one best wall, which separates two rooms of two modules each. The
// two rooms lie in a line that starts at --corner and follows the outermost row or column, as
// chosen by --along. This defeats loops that start too late or stop too early.

#include <string>

#include "castle_generator.hpp"

namespace {

void carve(const arbitro::Arguments& arguments, castle::Castle& plan) {
  const std::string corner = arguments.choice("corner", {"nw", "ne", "sw", "se"});
  const bool along_row = arguments.choice("along", {"row", "column"}) == "row";
  if ((along_row ? plan.columns() : plan.rows()) < 4) {
    throw arbitro::ArgumentError("the two rooms need a side of at least 4 modules");
  }
  const bool at_north = corner[0] == 'n';
  const bool at_west = corner[1] == 'w';
  const castle::Side across = at_west ? castle::east : castle::west;
  const castle::Side down = at_north ? castle::south : castle::north;
  const castle::Side way = along_row ? across : down;

  const castle::Module start{at_north ? 0 : plan.rows() - 1, at_west ? 0 : plan.columns() - 1};
  const castle::Wall inside_first{start, way};
  const castle::Wall best{inside_first.behind(), way};
  const castle::Wall inside_second{best.behind(), way};
  plan.remove(inside_first);
  plan.remove(inside_second);
}

}  // namespace

int main(int argc, char** argv) {
  return castle::run_generator(argc, argv, {"rows", "cols", "corner", "along"}, carve);
}
