// The rules of the statement: which castles are legal, and which walls are the best to remove.
#pragma once

#include <optional>
#include <string>

#include "castle.hpp"
#include "rooms.hpp"

namespace castle {

// Returns the reason why `castle` is not a legal castle, or nullopt if it is legal.
inline std::optional<std::string> find_castle_flaw(const Castle& castle) {
  for (const Module module : castle.modules()) {
    for (const Side& side : sides) {
      const Wall wall{module, side};
      const std::string name = side.name;
      if (!castle.contains(wall.behind())) {
        if (!castle.has(wall)) {
          return Fault{module, "the outer wall to the " + name + " is missing"}.message();
        }
      } else if (castle.has(wall) && (castle[wall.behind()] & side.opposite_bit) == 0) {
        return Fault{module, "the " + name + " wall is not listed by the module behind it"}
            .message();
      }
    }
  }
  const int count = Rooms(castle).count();
  if (count >= min_rooms) return std::nullopt;
  return "a castle has at least " + std::to_string(min_rooms) + " rooms, and this one has " +
         std::to_string(count);
}

// Returns the reason why `wall` is not a best wall to remove, or nullopt if it is a best wall.
// `wall.module` may lie outside the castle.
inline std::optional<Fault> find_wall_fault(const Castle& castle, const Rooms& rooms,
                                            const Wall& wall) {
  const auto fault = [&](const std::string& rule) { return Fault{wall.module, rule}; };
  if (!castle.contains(wall.module)) {
    return fault("there is no such module; rows go from 1 to " + std::to_string(castle.rows()) +
                 " and columns from 1 to " + std::to_string(castle.columns()));
  }
  const std::string name = std::string(wall.side.name) + " wall";
  if (!castle.has(wall)) return fault("the module has no " + name);
  if (!castle.contains(wall.behind())) return fault("the " + name + " is an outer wall");
  if (!rooms.divides_rooms(wall)) return fault("the " + name + " has the same room on both sides");
  if (rooms.joined_size(wall) < rooms.largest_joined()) {
    return fault("removing the " + name + " makes a room of " +
                 std::to_string(rooms.joined_size(wall)) + " modules, but " +
                 std::to_string(rooms.largest_joined()) + " is possible");
  }
  return std::nullopt;
}

}  // namespace castle
