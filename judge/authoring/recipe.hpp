// A generator's arguments with ranges such as {1..50}, and the commands that they stand for.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace arbitro::authoring {

/// A number for each range of a recipe, and one for {seed}.
struct Choice {
  std::vector<std::int64_t> values;
  std::uint32_t seed = 0;
};

/// Every choice is a function of its `dice`, a text that names it, and is the same on any machine.
/// The small end of a range is its number nearest to 0.
class Recipe {
 public:
  /// Throws UsageError for a range that is malformed or empty, and for a misspelt {seed}.
  explicit Recipe(const std::vector<std::string>& words);

  bool has_seed() const { return has_seed_; }
  std::vector<std::string> arguments(const Choice& choice) const;

  /// Half of all choices are uniform. The others favour small numbers, and the ends of the ranges.
  Choice choose(const std::string& dice) const;

  /// Choices with the same seed and smaller numbers, the boldest first.
  std::vector<Choice> steps_down(const Choice& from) const;

  /// A fresh seed, and one number smaller if any can be. Others may grow, to trade off against it.
  Choice choose_near(const Choice& from, const std::string& dice) const;

  /// How far the numbers are from their small ends, in all.
  long double magnitude(const Choice& choice) const;

 private:
  struct Range {
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::int64_t small = 0;
  };

  std::vector<std::string> words_;
  std::vector<Range> ranges_;
  bool has_seed_ = false;
};

}  // namespace arbitro::authoring
