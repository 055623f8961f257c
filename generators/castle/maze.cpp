// Generates a random castle with exactly --rooms rooms. --inner-walls, from 0 to 1, is the
// probability of keeping each optional wall that has the same room on both sides.
//
// If --rooms exceeds the number of modules, every module becomes a room. This lets `arbitro stress`
// choose --rows, --cols and --rooms independently.

#include <algorithm>

#include "castle_generator.hpp"
#include "random.hpp"
#include "room_growth.hpp"

namespace {

void carve(const arbitro::Arguments& arguments, castle::Castle& plan) {
  const int rooms = arguments.integer("rooms", castle::min_rooms, castle::max_modules);
  const double inner_walls = arguments.decimal("inner-walls", 0, 1, 0.5);
  arbitro::Random random(arguments.seed());
  castle::carve_maze(plan, std::min(rooms, plan.rows() * plan.columns()), inner_walls, random);
}

}  // namespace

int main(int argc, char** argv) {
  return castle::run_generator(argc, argv, {"rows", "cols", "rooms", "inner-walls", "seed"}, carve);
}
