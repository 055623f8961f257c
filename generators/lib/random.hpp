// A seeded random number generator that gives the same results with every compiler and standard
// library, unlike std::shuffle and the distributions in <random>. Tests are stored as seeds and
// checksums, so the numbers produced for a seed must never change.
//
// Make only one random call per statement. C++ does not specify the order in which arguments and
// operands are evaluated, so `f(random.index(9), random.index(9))` generates different tests with
// g++ and clang++.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <type_traits>
#include <utility>

namespace arbitro {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // Copying is disabled, because a copy would silently repeat the original's numbers.
  Random(const Random&) = delete;
  Random& operator=(const Random&) = delete;

  // Returns 64 random bits, using the SplitMix64 algorithm.
  std::uint64_t bits() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31);
  }

  // Returns a uniformly random integer from `low` to `high` inclusive. The same bounds give the
  // same value whichever integer type they have.
  template <class Low, class High, class Integer = std::common_type_t<Low, High>>
  Integer integer(Low low, High high) {
    static_assert(std::is_integral_v<Integer>, "the bounds must be integers");
    if (static_cast<Integer>(low) > static_cast<Integer>(high))
      throw std::invalid_argument("Random::integer: the range is empty");
    const auto start = static_cast<std::uint64_t>(+low);
    const std::uint64_t drawn = start + up_to(static_cast<std::uint64_t>(+high) - start);
    return static_cast<Integer>(drawn);
  }

  // Returns a uniformly random index from 0 to `size` - 1.
  std::size_t index(std::size_t size) {
    if (size == 0) throw std::invalid_argument("Random: there is nothing to choose from");
    return integer<std::size_t>(0, size - 1);
  }

  // Returns a uniformly random number in [0, 1). The result is a multiple of 2^-53, so computing it
  // involves no rounding.
  double fraction() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

  // Returns true with the given probability.
  bool chance(double probability) { return fraction() < probability; }

  // Returns a copy of a random element of a vector, array or string.
  template <class Sequence>
  auto pick(const Sequence& items) {
    return items[index(items.size())];
  }

  // Puts a vector, array or string in a uniformly random order.
  template <class Sequence>
  void shuffle(Sequence& items) {
    using std::swap;
    for (std::size_t left = items.size(); left > 1; --left) {
      const std::size_t chosen = index(left);
      if (chosen != left - 1) swap(items[chosen], items[left - 1]);
    }
  }

 private:
  std::uint64_t up_to(std::uint64_t largest) {
    if (largest == UINT64_MAX) return bits();
    const std::uint64_t count = largest + 1;
    // Avoid modulo bias: rejecting draws below (2^64 mod count) makes every remainder equally
    // likely.
    const std::uint64_t dropped = (UINT64_MAX - largest) % count;
    std::uint64_t draw = bits();
    while (draw < dropped) draw = bits();
    return draw % count;
  }

  std::uint64_t state_;
};

}  // namespace arbitro
