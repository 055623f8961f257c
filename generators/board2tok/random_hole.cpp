// Generates a board with a random bare cell. With --edge (north, east, south or west), the cell
// lies on that edge of the board, but never in a corner.

#include <string>

#include "board2tok_generator.hpp"
#include "random.hpp"

namespace {

board2tok::Cell choose_hole(const arbitro::Arguments& arguments, int last) {
  arbitro::Random random(arguments.seed());
  if (!arguments.has("edge")) {
    const int row = random.integer(0, last);
    const int column = random.integer(0, last);
    return {row, column};
  }

  const std::string edge = arguments.choice("edge", {"north", "east", "south", "west"});
  if (last < 2) throw arbitro::ArgumentError("--edge needs --k 2 or more");
  const int along = random.integer(1, last - 1);
  const int across = edge == "north" || edge == "west" ? 0 : last;
  if (edge == "north" || edge == "south") return {across, along};
  return {along, across};
}

}  // namespace

int main(int argc, char** argv) {
  return board2tok::run_generator(argc, argv, {"k", "edge", "seed"}, choose_hole);
}
