// Checks that a grid of symbols is a legal tiling.
//
// Each tromino is written as a centre (a digit from 1 to 4) and two arms (N, E, S or W). An arm's
// letter says on which side of its centre the arm lies, and a centre's digit says where its two
// arms lie, so no arm can belong to two centres. Local checks are therefore enough: if every cell
// agrees with its four neighbours, the board consists of complete trominoes.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle.hpp"
#include "quoted_text.hpp"

namespace board2tok {

// A broken rule, and the cell where it is broken.
struct Fault {
  Cell cell;
  std::string rule;

  std::string message() const {
    return "row " + std::to_string(cell.row) + ", column " + std::to_string(cell.column) + ": " +
           rule;
  }
};

// A bit mask of the roles that a cell plays in its tromino. An arm has one role, a centre has two
// (one for each of its arms), and any other symbol has none. Masks let the checker test a million
// cells without unpredictable branches.
using Roles = std::uint8_t;

inline constexpr Roles north_arm = 0x01;
inline constexpr Roles east_arm = 0x02;
inline constexpr Roles south_arm = 0x04;
inline constexpr Roles west_arm = 0x08;
inline constexpr Roles centre_of_north_arm = 0x10;
inline constexpr Roles centre_of_east_arm = 0x20;
inline constexpr Roles centre_of_south_arm = 0x40;
inline constexpr Roles centre_of_west_arm = 0x80;

// Returns the matching roles at the other end of each link between an arm and its centre. For
// example, north_arm becomes centre_of_north_arm, and vice versa.
inline Roles partners_of(Roles roles) { return static_cast<Roles>(roles << 4 | roles >> 4); }

inline Roles roles_of(char symbol) {
  static constexpr std::array<Roles, 256> roles = [] {
    std::array<Roles, 256> table{};
    table['N'] = north_arm;
    table['E'] = east_arm;
    table['S'] = south_arm;
    table['W'] = west_arm;
    table['1'] = centre_of_north_arm | centre_of_east_arm;
    table['2'] = centre_of_east_arm | centre_of_south_arm;
    table['3'] = centre_of_south_arm | centre_of_west_arm;
    table['4'] = centre_of_west_arm | centre_of_north_arm;
    return table;
  }();
  return roles[static_cast<unsigned char>(symbol)];
}

// The rows of a square board. The number of rows and the length of each must equal the board's
// side.
using Rows = std::vector<std::string_view>;

// Finds a cell with the wrong kind of symbol: the hole must be '0', and every other cell must hold
// a tromino symbol. Returns nullopt if there is no such cell.
inline std::optional<Fault> find_symbol_fault(const Puzzle& puzzle, const Rows& rows) {
  const Cell hole = puzzle.hole;
  for (int row = 0; row < puzzle.side(); ++row) {
    for (int column = 0; column < puzzle.side(); ++column) {
      const char symbol = rows[row][column];
      if (roles_of(symbol) != 0 || Cell{row, column} == hole) continue;
      if (symbol != '0') {
        return Fault{{row, column}, arbitro::quote(symbol) + " is not one of 0 1 2 3 4 N E S W"};
      }
      return Fault{{row, column},
                   "'0' marks a bare cell, but only row " + std::to_string(hole.row) + ", column " +
                       std::to_string(hole.column) + " is to be left bare"};
    }
  }
  const char on_hole = rows[hole.row][hole.column];
  if (on_hole == '0') return std::nullopt;
  return Fault{hole, "the bare cell must be '0', not " + arbitro::quote(on_hole)};
}

// Returns the error message for a `symbol` that lacks a matching neighbour. If `unpaired` holds
// several roles, the message describes the one with the lowest bit.
inline std::string describe_unpaired(char symbol, Roles unpaired) {
  constexpr std::array missing_by_role{
      "centre below it",  "centre to its left",   "centre above it",  "centre to its right",
      "arm 'N' above it", "arm 'E' to its right", "arm 'S' below it", "arm 'W' to its left"};
  return arbitro::quote(symbol) + " has no " + missing_by_role[std::countr_zero(unpaired)];
}

// A sliding window over three consecutive rows of the board, with each cell stored as its roles.
// The board is padded with cells that have no roles, so its edges need no special case.
class RowWindow {
 public:
  explicit RowWindow(int side) : upper_(side + batch + 2), middle_(upper_), lower_(upper_) {}

  // Moves the window down by one row. `row` becomes the bottom row; pass an empty string when that
  // row is below the board.
  void push(std::string_view row) {
    upper_.swap(middle_);
    middle_.swap(lower_);
    Roles* next = &lower_[1];
    for (const char symbol : row) *next++ = roles_of(symbol);
    if (row.empty()) lower_.assign(lower_.size(), 0);
  }

  // Returns the roles of the middle row's cell at `column` that no neighbouring cell matches.
  Roles unpaired(std::size_t column) const {
    // From each neighbour, keep only the two roles that link that neighbour to this cell.
    const int offered = (upper_[column + 1] & (north_arm | centre_of_south_arm)) |
                        (lower_[column + 1] & (south_arm | centre_of_north_arm)) |
                        (middle_[column] & (west_arm | centre_of_east_arm)) |
                        (middle_[column + 2] & (east_arm | centre_of_west_arm));
    return static_cast<Roles>(middle_[column + 1] & ~partners_of(static_cast<Roles>(offered)));
  }

  // Returns whether any cell of the middle row has an unmatched role. The inner loop has a fixed
  // length and no early exit, so that the compiler can vectorise it.
  bool any_unpaired(int side) const {
    Roles found = 0;
    for (int start = 0; start < side; start += batch) {
      for (std::size_t i = 0; i < batch; ++i) found |= unpaired(start + i);
    }
    return found != 0;
  }

 private:
  // The number of columns checked at once. Rows are padded so that the last batch can overrun the
  // board.
  static constexpr int batch = 16;

  std::vector<Roles> upper_;
  std::vector<Roles> middle_;
  std::vector<Roles> lower_;
};

// Finds a centre that lacks an arm, or an arm that belongs to no centre.
inline std::optional<Fault> find_link_fault(const Rows& rows) {
  const int side = static_cast<int>(rows.size());
  RowWindow window(side);
  window.push(rows[0]);
  for (int row = 0; row < side; ++row) {
    window.push(row + 1 < side ? rows[row + 1] : "");
    if (!window.any_unpaired(side)) continue;
    int column = 0;
    while (window.unpaired(column) == 0) ++column;
    return Fault{{row, column}, describe_unpaired(rows[row][column], window.unpaired(column))};
  }
  return std::nullopt;
}

// Returns the first rule that `rows` breaks, or nullopt if `rows` is a legal tiling.
inline std::optional<Fault> find_tiling_fault(const Puzzle& puzzle, const Rows& rows) {
  if (auto fault = find_symbol_fault(puzzle, rows)) return fault;
  return find_link_fault(rows);
}

}  // namespace board2tok
