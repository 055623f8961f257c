// Generates a castle in which one long passage fills all but two modules. --shape is snake or
// spiral. This defeats recursive solutions that cannot go 2498 calls deep, and solutions that make
// only a fixed number of passes over the grid.

#include <array>
#include <cstddef>

#include "castle_generator.hpp"

namespace {

void carve(const arbitro::Arguments& arguments, castle::Castle& plan) {
  const bool spiral = arguments.choice("shape", {"snake", "spiral"}) == "spiral";
  // At each step, the snake takes the first direction in its list that leads to an unvisited
  // module. The spiral goes straight on if it can, and otherwise turns right.
  const std::array ways =
      spiral ? std::array{castle::east, castle::south, castle::west, castle::north}
             : std::array{castle::east, castle::west, castle::south, castle::north};
  const auto is_free = [&](castle::Module module) {
    return plan.contains(module) && plan[module] == castle::all_walls;
  };

  castle::Module head{0, 0};
  std::size_t way = 0;
  for (int length = 1; length < plan.rows() * plan.columns() - 2; ++length) {
    if (!spiral) way = 0;
    while (!is_free(castle::Wall{head, ways[way]}.behind())) way = (way + 1) % ways.size();
    const castle::Wall wall{head, ways[way]};
    plan.remove(wall);
    head = wall.behind();
  }
}

}  // namespace

int main(int argc, char** argv) {
  return castle::run_generator(argc, argv, {"rows", "cols", "shape"}, carve);
}
