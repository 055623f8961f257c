// Finds the rooms of a castle by flood fill, and the size of the room that removing a wall creates.
#pragma once

#include <algorithm>
#include <vector>

#include "castle.hpp"

namespace castle {

class Rooms {
 public:
  // The castle must have all its outer walls, because they keep the flood fill inside the grid.
  explicit Rooms(const Castle& castle) : room_of_(castle.rows(), castle.columns(), no_room) {
    for (const Module module : castle.modules()) {
      if (room_of_[module] == no_room) explore(castle, module);
    }
    for (const Wall& wall : castle.inner_places()) {
      if (divides_rooms(wall)) largest_joined_ = std::max(largest_joined_, joined_size(wall));
    }
  }

  int count() const { return static_cast<int>(sizes_.size()); }
  int largest() const { return largest_; }

  // Rooms are numbered from 0, in the reading order of their first modules.
  int index_at(Module module) const { return room_of_[module]; }
  int size_at(Module module) const { return sizes_[room_of_[module]]; }

  // Returns whether an inner wall has different rooms on its two sides.
  bool divides_rooms(const Wall& wall) const {
    return room_of_[wall.module] != room_of_[wall.behind()];
  }

  // Returns the size of the room that removing `wall` creates. The wall must divide two rooms.
  int joined_size(const Wall& wall) const { return size_at(wall.module) + size_at(wall.behind()); }

  // Returns the size of the largest room that can be created by removing one wall.
  int largest_joined() const { return largest_joined_; }

 private:
  static constexpr int no_room = -1;

  void explore(const Castle& castle, Module start) {
    const int room = count();
    int size = 0;
    room_of_[start] = room;
    std::vector<Module> pending{start};
    while (!pending.empty()) {
      const Module module = pending.back();
      pending.pop_back();
      ++size;
      for (const Side& side : sides) {
        const Wall wall{module, side};
        if (castle.has(wall) || room_of_[wall.behind()] != no_room) continue;
        room_of_[wall.behind()] = room;
        pending.push_back(wall.behind());
      }
    }
    sizes_.push_back(size);
    largest_ = std::max(largest_, size);
  }

  Grid room_of_;
  std::vector<int> sizes_;
  int largest_ = 0;
  int largest_joined_ = 0;
};

}  // namespace castle
