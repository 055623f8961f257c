// Generates lists of integers: independent or distinct values, permutations and partitions. What a
// seed gives must never change. A request that cannot be met throws std::invalid_argument.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "parameter_range.hpp"
#include "random.hpp"

// This header must compile as C++17.
// NOLINTBEGIN(modernize-use-ranges, modernize-use-integer-sign-comparison)
namespace arbitro {
namespace detail {

// Returns a uniformly random set of `count` numbers from 0 to `largest`, in increasing order.
inline std::vector<std::uint64_t> sorted_sample(Random& random, std::size_t count,
                                                std::uint64_t largest) {
  std::vector<std::uint64_t> sample;
  sample.reserve(count);
  if (largest / 4 < count) {
    // Most numbers may be needed, so each is taken in turn with the right probability.
    for (std::uint64_t value = 0; sample.size() < count; ++value) {
      if (random.integer<std::uint64_t>(value, largest) - value < count - sample.size())
        sample.push_back(value);
    }
  }
  // At most a quarter of the draws are repeats, so there are only a few rounds.
  while (sample.size() < count) {
    const auto kept = static_cast<std::ptrdiff_t>(sample.size());
    while (sample.size() < count) sample.push_back(random.integer<std::uint64_t>(0, largest));
    std::sort(sample.begin() + kept, sample.end());
    std::inplace_merge(sample.begin(), sample.begin() + kept, sample.end());
    sample.erase(std::unique(sample.begin(), sample.end()), sample.end());
  }
  return sample;
}

}  // namespace detail

// Returns `count` independent, uniformly random integers from `low` to `high` inclusive.
template <class Low, class High, class Integer = std::common_type_t<Low, High>>
std::vector<Integer> random_integers(Random& random, long long count, Low low, High high) {
  detail::require_range("random_integers", "count", count, 0, detail::max_items);
  std::vector<Integer> values(count);
  for (Integer& value : values) value = random.integer(low, high);
  return values;
}

// Returns a uniformly random set of `count` integers from `low` to `high` inclusive, in increasing
// order. The time does not depend on the size of the range.
template <class Low, class High, class Integer = std::common_type_t<Low, High>>
std::vector<Integer> increasing_integers(Random& random, long long count, Low low, High high) {
  static_assert(std::is_integral_v<Integer>, "the bounds must be integers");
  detail::require_range("distinct integers", "count", count, 0, detail::max_items);
  if (count == 0) return {};
  const auto start = static_cast<std::uint64_t>(+low);
  const std::uint64_t largest = static_cast<std::uint64_t>(+high) - start;
  if (static_cast<Integer>(low) > static_cast<Integer>(high) ||
      static_cast<std::uint64_t>(count - 1) > largest) {
    throw std::invalid_argument("there are not " + std::to_string(count) +
                                " distinct integers from " + std::to_string(low) + " to " +
                                std::to_string(high));
  }
  std::vector<Integer> values;
  values.reserve(count);
  for (const std::uint64_t offset : detail::sorted_sample(random, count, largest))
    values.push_back(static_cast<Integer>(start + offset));
  return values;
}

// Returns the same as increasing_integers(), but in a uniformly random order.
template <class Low, class High, class Integer = std::common_type_t<Low, High>>
std::vector<Integer> distinct_integers(Random& random, long long count, Low low, High high) {
  std::vector<Integer> values = increasing_integers(random, count, low, high);
  random.shuffle(values);
  return values;
}

// Returns the `count` consecutive integers from `first`, in a uniformly random order.
inline std::vector<int> random_permutation(Random& random, int count, int first = 1) {
  detail::require_range("random_permutation", "count", count, 0, detail::max_items);
  detail::require_range("random_permutation", "first", first, INT32_MIN, INT32_MAX - count);
  std::vector<int> values(count);
  std::iota(values.begin(), values.end(), first);
  random.shuffle(values);
  return values;
}

// Returns a uniformly random permutation among those whose cycles have the given lengths.
inline std::vector<int> permutation_with_cycles(Random& random, const std::vector<int>& lengths,
                                                int first = 1) {
  int count = 0;
  for (const int length : lengths) {
    detail::require_range("permutation_with_cycles", "a length", length, 1,
                          detail::max_items - count);
    count += length;
  }
  const std::vector<int> order = random_permutation(random, count, first);
  std::vector<int> values(count);
  int start = 0;
  for (const int length : lengths) {
    for (int i = 0; i < length; ++i)
      values[order[start + i] - first] = order[start + (i + 1) % length];
    start += length;
  }
  return values;
}

// Returns `parts` integers that are each at least `least` and add up to `total`. Every such list is
// equally likely, and lists in different orders count as different.
template <class Integer>
std::vector<Integer> random_partition(Random& random, Integer total, long long parts,
                                      long long least = 1) {
  static_assert(std::is_integral_v<Integer>, "the total must be an integer");
  const auto sum = static_cast<long long>(total);
  detail::require_range("random_partition", "total", sum, 0, INT64_MAX);
  detail::require_range("random_partition", "parts", parts, 1, detail::max_items);
  if (least < 0 || least > sum / parts) {
    throw std::invalid_argument("random_partition: " + std::to_string(sum) +
                                " cannot be split into " + std::to_string(parts) +
                                " parts of at least " + std::to_string(least));
  }
  // The spare units and the dividers between the parts stand in one row of places.
  const std::uint64_t places = static_cast<std::uint64_t>(sum - parts * least) + (parts - 1);
  std::vector<std::uint64_t> dividers = detail::sorted_sample(random, parts - 1, places - 1);
  dividers.push_back(places);
  std::vector<Integer> values;
  std::uint64_t start = 0;
  for (const std::uint64_t divider : dividers) {
    values.push_back(static_cast<Integer>(divider - start + least));
    start = divider + 1;
  }
  return values;
}

}  // namespace arbitro
// NOLINTEND(modernize-use-ranges, modernize-use-integer-sign-comparison)
