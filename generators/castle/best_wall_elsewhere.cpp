// Generates a maze of --rooms rooms in which no best wall to remove borders a largest room. This
// defeats solutions that assume that the best wall always extends the largest room.

#include <algorithm>
#include <stdexcept>

#include "castle_generator.hpp"
#include "random.hpp"
#include "room_growth.hpp"
#include "rooms.hpp"

namespace {

bool a_best_wall_touches_a_largest_room(const castle::Castle& plan) {
  const castle::Rooms rooms(plan);
  return std::ranges::any_of(plan.inner_places(), [&](const castle::Wall& wall) {
    return rooms.divides_rooms(wall) && rooms.joined_size(wall) == rooms.largest_joined() &&
           std::max(rooms.size_at(wall.module), rooms.size_at(wall.behind())) == rooms.largest();
  });
}

void carve(const arbitro::Arguments& arguments, castle::Castle& plan) {
  constexpr int attempts = 5000;
  // Four rooms are needed: the largest room, the two rooms to join, and a room that separates those
  // two from the largest.
  constexpr int fewest_rooms = 4;
  const int rooms = arguments.integer("rooms", fewest_rooms, plan.rows() * plan.columns());
  arbitro::Random random(arguments.seed());
  for (int attempt = 0; attempt < attempts; ++attempt) {
    plan = castle::Castle(plan.rows(), plan.columns());
    castle::carve_maze(plan, rooms, 0.5, random);
    if (!a_best_wall_touches_a_largest_room(plan)) return;
  }
  throw std::runtime_error("no such castle turned up; try a room for every five modules");
}

}  // namespace

int main(int argc, char** argv) {
  return castle::run_generator(argc, argv, {"rows", "cols", "rooms", "seed"}, carve);
}
