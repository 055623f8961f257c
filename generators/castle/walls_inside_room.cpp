// Generates one large room with many walls inside it, and --closets rooms of one module each. This
// defeats solutions that add the room sizes on both sides of a wall without checking that the two
// rooms are different.

#include <vector>

#include "castle_generator.hpp"
#include "random.hpp"
#include "room_growth.hpp"

namespace {

void carve(const arbitro::Arguments& arguments, castle::Castle& plan) {
  const int count = arguments.integer("closets", 2, plan.rows() * plan.columns() - 1);
  arbitro::Random random(arguments.seed());
  std::vector<castle::Module> closets = castle::choose_modules(plan, count + 1, random);
  const castle::Module hall = closets.back();
  closets.pop_back();
  castle::grow_rooms(plan, {hall}, closets, random);
}

}  // namespace

int main(int argc, char** argv) {
  return castle::run_generator(argc, argv, {"rows", "cols", "closets", "seed"}, carve);
}
