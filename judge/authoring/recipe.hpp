// A recipe is a template for a generator's arguments, with ranges such as {1..50} and a {seed}.
// Stress testing fills it in with random values, and then with smaller ones to shrink a failing
// input.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace arbitro::authoring {

/// The values that fill in a recipe: a number for each range, and a number for {seed}.
struct Choice {
  std::vector<std::int64_t> values;
  std::uint32_t seed = 0;
};

/// Parses a recipe and makes choices for it. A random choice depends only on the arguments,
/// including the string `random_key`, so it is the same on every machine.
///
/// The "small end" of a range is its value nearest to 0: 1 for {1..50}, and 0 for {-5..5}.
class Recipe {
 public:
  /// Throws UsageError for a range that is malformed or empty, and for a misspelt {seed}.
  explicit Recipe(const std::vector<std::string>& words);

  bool has_seed() const { return has_seed_; }
  std::vector<std::string> arguments(const Choice& choice) const;

  /// Returns a random choice. Half of all choices are uniformly distributed. The others favour
  /// small numbers and the ends of the ranges.
  Choice choose(const std::string& random_key) const;

  /// Returns choices with the same seed as `from` and smaller numbers, the biggest reduction first.
  std::vector<Choice> smaller_choices(const Choice& from) const;

  /// Returns a random variation of `from` with a new seed and, if possible, one number reduced.
  /// Other numbers may grow to compensate.
  Choice choose_near(const Choice& from, const std::string& random_key) const;

  /// Returns the sum of the distances of the numbers from the small ends of their ranges.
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
