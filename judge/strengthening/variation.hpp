// Makes new generator commands from a problem's own, by changing their numbers. Nothing is known of
// what an argument means, so many commands are invalid, and the validator weeds those out.
#pragma once

#include <map>
#include <random>
#include <set>

#include "model/program.hpp"

namespace arbitro::strengthening {

struct GeneratorLine {
  const Program* generator = nullptr;
  std::vector<std::string> arguments;
};

/// Random numbers that are the same with every standard library.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(high - low + 1));
  }
  bool one_in(int cases) { return between(1, cases) == 1; }
  template <typename Items>
  const auto& pick(const Items& items) {
    return *std::next(items.begin(), between(0, std::ssize(items) - 1));
  }

 private:
  std::mt19937_64 engine_;
};

/// Returns the whole numbers from 2 to 10^18 that a text names, also as 2e5, 2*10**5 or 1<<20.
std::set<std::int64_t> numbers_in(std::string_view text);

class LineVariation {
 public:
  /// `bounds` are numbers that may be limits of the problem. If `appends_seed` is set, the
  /// generators take their seed from all their arguments, as testlib's do.
  LineVariation(const std::vector<GeneratorLine>& lines, std::set<std::int64_t> bounds,
                bool appends_seed);

  /// Returns `line` with another seed, and usually with other sizes.
  GeneratorLine varied(GeneratorLine line, Dice& dice) const;

  /// Returns `line` with another seed and a larger number, often one of the likely bounds.
  GeneratorLine enlarged(GeneratorLine line, Dice& dice) const;

  /// Returns `line` with smaller numbers, and sometimes with another seed.
  GeneratorLine reduced(GeneratorLine line, Dice& dice) const;

  /// Records that `line` was too costly to run. varied() then keeps below its most unusual number.
  void avoid(const GeneratorLine& line);

 private:
  /// The values that one argument has in the problem's own lines.
  struct Column {
    std::vector<std::string> words;
    std::int64_t low = INT64_MAX;
    std::int64_t high = 0;
    std::int64_t ceiling = 1'000'000'000'000'000'000;
  };
  using Places = std::vector<std::size_t>;

  Column column_of(const GeneratorLine& line, std::size_t place) const;
  /// Gives the line a new seed if `reseeds` is set. Returns the places of its other numbers.
  Places sizes_of(GeneratorLine& line, bool reseeds, Dice& dice) const;
  std::int64_t larger_value(const Column& column, std::int64_t value, Dice& dice) const;
  void scale(GeneratorLine& line, const Places& sizes, std::size_t pivot, std::int64_t target,
             Dice& dice) const;
  void change(GeneratorLine& line, const Places& sizes, Dice& dice) const;

  std::map<std::string, Column> columns_;
  std::set<std::int64_t> bounds_;
  bool appends_seed_;
};

}  // namespace arbitro::strengthening
