// Generates a grid of equal rooms of --room-rows by --room-cols modules, truncated at the south and
// east edges, so that many walls tie for the best. This defeats solutions that identify a room by
// its size.

#include "castle_generator.hpp"

namespace {

void carve(const arbitro::Arguments& arguments, castle::Castle& plan) {
  const int height = arguments.integer("room-rows", 1, plan.rows());
  const int width = arguments.integer("room-cols", 1, plan.columns());
  for (const castle::Wall& wall : plan.inner_places()) {
    const castle::Module here = wall.module;
    const castle::Module there = wall.behind();
    if (here.row / height == there.row / height && here.column / width == there.column / width) {
      plan.remove(wall);
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  return castle::run_generator(argc, argv, {"rows", "cols", "room-rows", "room-cols"}, carve);
}
