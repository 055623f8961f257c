// SIMD vectors of sixteen 16-bit numbers (lanes), and bitboards: sets of cells stored in such a
// vector, with one lane for each row.
//
// The code uses the vector extension of GCC and Clang, which compiles to whatever instructions the
// target CPU has. The same source therefore works with AVX2, SSE2 and NEON.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace park {

/// Sixteen 16-bit numbers. Every operator acts on each lane independently. The vector is wrapped in
/// a struct because compilers warn about every function that returns a raw vector.
struct Lanes {
  using Vector [[gnu::vector_size(32)]] = std::uint16_t;
  Vector vector{};

  std::uint16_t operator[](int lane) const { return vector[lane]; }

  Lanes operator~() const { return {~vector}; }
  Lanes operator-() const { return {-vector}; }
  Lanes operator<<(int bits) const { return {vector << bits}; }
  Lanes operator>>(int bits) const { return {vector >> bits}; }
  Lanes operator+(const Lanes& other) const { return {vector + other.vector}; }
  Lanes operator&(const Lanes& other) const { return {vector & other.vector}; }
  Lanes operator|(const Lanes& other) const { return {vector | other.vector}; }
  Lanes operator^(const Lanes& other) const { return {vector ^ other.vector}; }
  void operator&=(const Lanes& other) { vector &= other.vector; }
  void operator|=(const Lanes& other) { vector |= other.vector; }
};

/// A set of cells: bit c of lane r stands for row r, column c.
using Bitboard = Lanes;

using LaneArray = std::array<std::uint16_t, 16>;

inline Lanes from_array(const LaneArray& lanes) { return std::bit_cast<Lanes>(lanes); }

/// The same 256 bits viewed as four 64-bit words. Each word holds four lanes, with the first lane
/// in the lowest bits.
using Words [[gnu::vector_size(32)]] = std::uint64_t;
static_assert(std::endian::native == std::endian::little);

inline Lanes from_words(const Words& words) { return {__builtin_bit_cast(Lanes::Vector, words)}; }

// The following operations act on each lane independently.

/// Returns `value` in every lane. This fills an array because GCC compiles that form to a single
/// broadcast, both with and without AVX2.
inline Lanes in_every_lane(unsigned value) {
  LaneArray lanes;
  lanes.fill(static_cast<std::uint16_t>(value));
  return from_array(lanes);
}

/// Returns 1 in each lane where `x` is non-zero, and 0 in the other lanes.
inline Lanes one_where(const Lanes& x) { return (x | -x) >> 15; }

/// Returns a mask: 0xFFFF in each lane where `x` is non-zero, and 0 in the other lanes.
inline Lanes where(const Lanes& x) { return -one_where(x); }

inline Lanes without_lowest(const Lanes& x) { return {x.vector & (x.vector - 1)}; }

/// Keeps the lanes that have exactly one bit set, and clears the other lanes.
inline Lanes only_singles(const Lanes& x) { return x & ~where(without_lowest(x)); }

/// Returns, in each lane, all bits at least two positions above the lowest set bit: bit 3 gives
/// bits 5 to 15. A tree in those columns leaves room for a non-touching tree to its left.
inline Lanes well_after(const Lanes& x) { return (x | -x) << 2; }

/// Returns, in each lane, all bits at least two positions below the highest set bit: bit 5 gives
/// bits 0 to 3. A tree in those columns leaves room for a non-touching tree to its right.
inline Lanes well_before(const Lanes& x) {
  Lanes places = x >> 2;
  places |= places >> 1;
  places |= places >> 2;
  places |= places >> 4;
  return places | places >> 8;
}

// The following operations combine all the lanes into one value.

inline bool any(const Lanes& x) {
  const auto words = __builtin_bit_cast(Words, x.vector);
  return (words[0] | words[1] | words[2] | words[3]) != 0;
}

/// Returns the sum of the lanes, which must be below 65536. If no two lanes share a set bit, the
/// sum is also their bitwise OR.
inline std::uint16_t sum(const Lanes& x) {
  const auto words = __builtin_bit_cast(Words, x.vector);
  return static_cast<std::uint16_t>(
      ((words[0] + words[1] + words[2] + words[3]) * 0x0001'0001'0001'0001) >> 48);
}

// The following operations act on sets of cells, which must lie in the first twelve rows.

inline int count(const Bitboard& cells) {
  const auto words = __builtin_bit_cast(Words, cells.vector);
  return std::popcount(words[0]) + std::popcount(words[1]) + std::popcount(words[2]) +
         std::popcount(words[3]);
}

/// Returns the set that contains only the given cell.
inline Bitboard cell_at(int row, int column) {
  static constexpr auto table = [] {
    std::array<LaneArray, 192> cells{};  // One entry for each cell of 12 rows by 16 columns.
    for (int i = 0; i < 192; ++i) cells[i][i / 16] = static_cast<std::uint16_t>(1 << i % 16);
    return cells;
  }();
  return from_array(table[row * 16 + column]);
}

/// Calls `visit(row, column)` on each cell, in reading order.
template <class Visitor>
void for_each_cell(const Bitboard& cells, Visitor visit) {
  const auto words = __builtin_bit_cast(Words, cells.vector);
  for (int word = 0; word < 3; ++word) {
    for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1) {
      const int bit = std::countr_zero(rest);
      visit(4 * word + bit / 16, bit % 16);
    }
  }
}

inline Bitboard moved_up(const Bitboard& cells) {
  const auto words = __builtin_bit_cast(Words, cells.vector);
  return from_words(words >> 16 | __builtin_shufflevector(words, Words{}, 1, 2, 3, 4) << 48);
}

inline Bitboard moved_down(const Bitboard& cells) {
  const auto words = __builtin_bit_cast(Words, cells.vector);
  return from_words(words << 16 | __builtin_shufflevector(words, Words{}, 4, 0, 1, 2) >> 48);
}

/// Returns the cells that touch any of `cells`, at a side or at a corner.
inline Bitboard neighbours(const Bitboard& cells) {
  const Bitboard beside = cells << 1 | cells >> 1;
  return beside | moved_up(cells | beside) | moved_down(cells | beside);
}

/// Returns `cells` with rows and columns swapped. To transpose a square, swap its top right and
/// bottom left quarters, and then transpose each quarter. Each step below makes that swap for all
/// squares of one size at once: 16 x 16, then 8 x 8, 4 x 4 and 2 x 2.
inline Bitboard transposed(const Bitboard& cells) {
  auto words = __builtin_bit_cast(Words, cells.vector);

  // For squares of side 16 and 8, the quarters to swap lie in different 64-bit words.
  constexpr std::uint64_t left_eights = 0x00FF'00FF'00FF'00FF;
  Words change = (words >> 8 ^ __builtin_shufflevector(words, words, 2, 3, 0, 1)) &
                 Words{left_eights, left_eights, 0, 0};
  words ^= change << 8 | __builtin_shufflevector(change, change, 2, 3, 0, 1);

  constexpr std::uint64_t left_fours = 0x0F0F'0F0F'0F0F'0F0F;
  change = (words >> 4 ^ __builtin_shufflevector(words, words, 1, 0, 3, 2)) &
           Words{left_fours, 0, left_fours, 0};
  words ^= change << 4 | __builtin_shufflevector(change, change, 1, 0, 3, 2);

  // For squares of side 4 and 2, the quarters lie in the same word, a fixed number of bits apart.
  change = (words ^ words >> 30) & 0x0000'0000'CCCC'CCCC;
  words ^= change | change << 30;

  change = (words ^ words >> 15) & 0x0000'AAAA'0000'AAAA;
  words ^= change | change << 15;
  return from_words(words);
}

}  // namespace park
