// A castle is a grid of square cells, called modules, each with up to four walls. Rows and columns
// count from 0 in the code, and from 1 in every file and message.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

namespace castle {

inline constexpr int max_side = 50;
inline constexpr int max_modules = max_side * max_side;
inline constexpr int min_rooms = 3;
inline constexpr int all_walls = 15;

struct Module {
  int row;
  int column;
};

struct Side {
  char letter;
  const char* name;
  int bit;
  int opposite_bit;
  int row_step;
  int column_step;
};

inline constexpr Side west{'W', "west", 1, 4, 0, -1};
inline constexpr Side north{'N', "north", 2, 8, -1, 0};
inline constexpr Side east{'E', "east", 4, 1, 0, 1};
inline constexpr Side south{'S', "south", 8, 2, 1, 0};
inline constexpr std::array<Side, 4> sides{west, north, east, south};

// One side of one module. A wall may or may not stand there; Castle::has() tells which.
struct Wall {
  Module module;
  Side side;

  Module behind() const { return {module.row + side.row_step, module.column + side.column_step}; }
};

// A broken rule, and the module where it is broken.
struct Fault {
  Module module;
  std::string rule;

  std::string message() const {
    return "row " + std::to_string(module.row + 1) + ", column " +
           std::to_string(module.column + 1) + ": " + rule;
  }
};

// A grid that stores one integer for each module.
class Grid {
 public:
  Grid(int rows, int columns, int value)
      : rows_(rows), columns_(columns), values_(static_cast<std::size_t>(rows) * columns, value) {}

  int rows() const { return rows_; }
  int columns() const { return columns_; }

  bool contains(Module module) const {
    return module.row >= 0 && module.row < rows_ && module.column >= 0 && module.column < columns_;
  }

  int& operator[](Module module) { return values_[module.row * columns_ + module.column]; }
  int operator[](Module module) const { return values_[module.row * columns_ + module.column]; }

  // Returns all modules in reading order: row by row, from left to right.
  std::vector<Module> modules() const {
    std::vector<Module> all;
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) all.push_back({row, column});
    }
    return all;
  }

 private:
  int rows_;
  int columns_;
  std::vector<int> values_;
};

// Stores each module's walls as the input does, as a sum of west 1, north 2, east 4 and south 8.
// For example, 3 means walls to the west and north.
class Castle : public Grid {
 public:
  // Creates a castle in which every module has all four walls.
  Castle(int rows, int columns) : Grid(rows, columns, all_walls) {}

  bool has(const Wall& wall) const { return ((*this)[wall.module] & wall.side.bit) != 0; }

  // Removes an inner wall from both of its modules.
  void remove(const Wall& wall) {
    (*this)[wall.module] &= ~wall.side.bit;
    (*this)[wall.behind()] &= ~wall.side.opposite_bit;
  }

  // Returns each boundary between two adjacent modules once, whether or not it has a wall.
  std::vector<Wall> inner_places() const {
    std::vector<Wall> places;
    for (const Module module : modules()) {
      for (const Wall& wall : {Wall{module, east}, Wall{module, south}}) {
        if (contains(wall.behind())) places.push_back(wall);
      }
    }
    return places;
  }
};

}  // namespace castle
