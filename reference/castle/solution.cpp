// The model solution of The Castle: flood fill, in time proportional to the number of modules.
//
// Label every module (cell) with the number of its room, and count the modules of each room.
// Removing a wall between two different rooms creates a room whose size is the sum of their sizes,
// so try every such wall and keep the best.

#include <algorithm>
#include <array>
#include <fstream>
#include <vector>

namespace {

using Grid = std::vector<std::vector<int>>;

struct Side {
  int wall_bit;
  int row_step;
  int column_step;
};
constexpr std::array<Side, 4> sides{{{1, 0, -1}, {2, -1, 0}, {4, 0, 1}, {8, 1, 0}}};
constexpr int no_room = -1;

// Labels with `room` every unlabelled module reachable from (row, column), and returns how many
// modules it labelled. No bounds check is needed, because the outer walls stop the recursion.
int fill_room(const Grid& walls, Grid& room_of, int row, int column, int room) {
  if (room_of[row][column] != no_room) return 0;
  room_of[row][column] = room;
  int size = 1;
  for (const Side& side : sides) {
    if ((walls[row][column] & side.wall_bit) == 0) {
      size += fill_room(walls, room_of, row + side.row_step, column + side.column_step, room);
    }
  }
  return size;
}

struct Removal {
  int joined_size = 0;
  int row = 0;
  int column = 0;
  char side = '?';
};

// Returns the wall whose removal creates the largest room. Every inner wall is the east or south
// wall of some module, so checking those two sides is enough.
Removal best_removal(const Grid& room_of, const std::vector<int>& sizes) {
  const int rows = static_cast<int>(room_of.size());
  const int columns = static_cast<int>(room_of[0].size());
  Removal best;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const int room = room_of[row][column];
      const auto consider = [&](int other_room, char side) {
        const int joined_size = sizes[room] + sizes[other_room];
        if (other_room != room && joined_size > best.joined_size) {
          best = {joined_size, row, column, side};
        }
      };
      if (column + 1 < columns) consider(room_of[row][column + 1], 'E');
      if (row + 1 < rows) consider(room_of[row + 1][column], 'S');
    }
  }
  return best;
}

}  // namespace

int main() {
  std::ifstream input("INPUT.TXT");
  int rows = 0;
  int columns = 0;
  input >> rows >> columns;
  Grid walls(rows, std::vector<int>(columns));
  for (std::vector<int>& row : walls) {
    for (int& module_walls : row) input >> module_walls;
  }

  Grid room_of(rows, std::vector<int>(columns, no_room));
  std::vector<int> sizes;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (room_of[row][column] != no_room) continue;
      const int room = static_cast<int>(sizes.size());
      sizes.push_back(fill_room(walls, room_of, row, column, room));
    }
  }
  const Removal best = best_removal(room_of, sizes);

  std::ofstream output("OUTPUT.TXT");
  output << sizes.size() << '\n' << *std::ranges::max_element(sizes) << '\n';
  output << best.row + 1 << ' ' << best.column + 1 << ' ' << best.side << '\n';
}
