// Checks that a generator gives each of its possible results equally often.
#pragma once

#include <cmath>
#include <cstddef>
#include <map>

#include <gtest/gtest.h>

#include "random.hpp"

namespace arbitro {

// Calls `draw(Random&)` 200 times for each of the `outcomes` possible results, and applies the
// chi-squared test. The seed is fixed, and a uniform generator passes with all but about one seed
// in ten thousand.
template <class Draw>
testing::AssertionResult is_uniform(std::size_t outcomes, Draw draw) {
  constexpr int expected = 200;
  Random random(outcomes);
  std::map<decltype(draw(random)), int> counts;
  for (std::size_t i = 0; i < expected * outcomes; ++i) ++counts[draw(random)];
  if (counts.size() != outcomes)
    return testing::AssertionFailure() << counts.size() << " different results, not " << outcomes;
  double statistic = 0;
  for (const auto& [result, count] : counts) statistic += std::pow(count - expected, 2) / expected;
  const auto freedom = static_cast<double>(outcomes - 1);
  if (statistic > freedom + 4 * std::sqrt(2 * freedom) + 9)
    return testing::AssertionFailure() << "chi-squared is " << statistic;
  return testing::AssertionSuccess();
}

}  // namespace arbitro
