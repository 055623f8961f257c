// Creates random rooms by removing walls from a castle that starts with every possible wall.
#pragma once

#include <cstddef>
#include <vector>

#include "castle.hpp"
#include "random.hpp"
#include "rooms.hpp"

namespace castle {

// Returns `count` distinct modules, chosen at random.
inline std::vector<Module> choose_modules(const Castle& castle, int count,
                                          arbitro::Random& random) {
  std::vector<Module> modules = castle.modules();
  random.shuffle(modules);
  modules.resize(count);
  return modules;
}

// Grows a room from each module in `starts`, adding one random adjacent module at a time, until
// every reachable module belongs to a room. The modules in `closets` keep all four walls. Each room
// is a spanning tree: only the walls needed to connect its modules are removed.
inline void grow_rooms(Castle& castle, const std::vector<Module>& starts,
                       const std::vector<Module>& closets, arbitro::Random& random) {
  Grid taken(castle.rows(), castle.columns(), 0);
  std::vector<Wall> frontier;
  const auto take = [&](Module module) {
    taken[module] = 1;
    for (const Side& side : sides) frontier.push_back({module, side});
  };
  for (const Module closet : closets) taken[closet] = 1;
  for (const Module start : starts) take(start);

  while (!frontier.empty()) {
    const std::size_t chosen = random.index(frontier.size());
    const Wall wall = frontier[chosen];
    frontier[chosen] = frontier.back();
    frontier.pop_back();
    if (!castle.contains(wall.behind()) || taken[wall.behind()] == 1) continue;
    castle.remove(wall);
    take(wall.behind());
  }
}

// Creates exactly `count` rooms. Each wall that is left inside a room after the room has been
// connected is kept with probability `inner_wall_chance`.
inline void carve_maze(Castle& castle, int count, double inner_wall_chance,
                       arbitro::Random& random) {
  const std::vector<Module> starts = choose_modules(castle, count, random);
  grow_rooms(castle, starts, {}, random);
  const Rooms rooms(castle);
  for (const Wall& wall : castle.inner_places()) {
    if (!rooms.divides_rooms(wall) && !random.chance(inner_wall_chance)) castle.remove(wall);
  }
}

}  // namespace castle
