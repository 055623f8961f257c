// Subtly wrong: a greedy solution that joins a largest room to its largest neighbour. That is
// optimal in the sample and in most small castles, but two medium-sized rooms elsewhere can have a
// larger total. For example, rooms of 4 and 4 beat a room of 5 whose neighbours have size 1.

#include <algorithm>
#include <array>
#include <cstddef>
#include <fstream>
#include <vector>

namespace {

constexpr std::array<char, 4> side_letters{'W', 'N', 'E', 'S'};  // Side i is wall bit i.

// Modules are numbered in reading order.
struct Castle {
  int columns = 0;
  std::vector<int> walls;

  bool has_wall(int module, int side) const { return (walls[module] >> side & 1) != 0; }

  // Returns the adjacent module on the given side, or -1 if that is outside the castle.
  int neighbour(int module, int side) const {
    const int column = module % columns;
    const std::array<int, 4> around{column > 0 ? module - 1 : -1, module - columns,
                                    column + 1 < columns ? module + 1 : -1, module + columns};
    const int modules = static_cast<int>(walls.size());
    return around[side] >= 0 && around[side] < modules ? around[side] : -1;
  }
};

// Returns the modules of the room that contains `start`, found by breadth-first search. Sets
// `room_of` to `start` for each of them, so a room is identified by its starting module.
std::vector<int> explore(const Castle& castle, int start, std::vector<int>& room_of) {
  std::vector<int> room{start};
  room_of[start] = start;
  for (std::size_t i = 0; i < room.size(); ++i) {
    for (int side = 0; side < 4; ++side) {
      const int next = castle.neighbour(room[i], side);
      if (castle.has_wall(room[i], side) || room_of[next] != -1) continue;
      room_of[next] = start;
      room.push_back(next);
    }
  }
  return room;
}

}  // namespace

int main() {
  std::ifstream input("INPUT.TXT");
  Castle castle;
  int rows = 0;
  input >> rows >> castle.columns;
  const int modules = rows * castle.columns;
  castle.walls.resize(modules);
  for (int& walls : castle.walls) input >> walls;

  std::vector<int> room_of(modules, -1);
  std::vector<std::size_t> size_of(modules, 0);
  int room_count = 0;
  for (int module = 0; module < modules; ++module) {
    if (room_of[module] != -1) continue;
    size_of[module] = explore(castle, module, room_of).size();
    ++room_count;
  }
  const std::size_t largest = *std::ranges::max_element(size_of);

  std::size_t best_neighbour_size = 0;
  int best_module = 0;
  int best_side = 0;
  for (int module = 0; module < modules; ++module) {
    // The mistake: only walls of a largest room are considered.
    if (size_of[room_of[module]] != largest) continue;
    for (int side = 0; side < 4; ++side) {
      const int next = castle.neighbour(module, side);
      if (next == -1 || room_of[next] == room_of[module]) continue;
      if (size_of[room_of[next]] <= best_neighbour_size) continue;
      best_neighbour_size = size_of[room_of[next]];
      best_module = module;
      best_side = side;
    }
  }

  std::ofstream("OUTPUT.TXT") << room_count << '\n'
                              << largest << '\n'
                              << best_module / castle.columns + 1 << ' '
                              << best_module % castle.columns + 1 << ' ' << side_letters[best_side]
                              << '\n';
}
