// Reads and checks lists, for validators, checkers and interactors. Each function takes the reader
// first, and fails as that reader does. Messages count a list's items from 1.
//
// With a StrictReader, a read function reads whole lines: single spaces between the items of a
// line, and its newline. The other readers accept any whitespace.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "any_reader.hpp"
#include "lattice_point.hpp"
#include "quoted_text.hpp"

namespace arbitro {
namespace detail {

template <class Value>
std::string describe_value(const Value& value) {
  if constexpr (std::is_same_v<Value, char> || std::is_convertible_v<Value, std::string_view>) {
    return quote(value);
  } else if constexpr (std::is_same_v<Value, Point>) {
    return "(" + std::to_string(value.x) + ", " + std::to_string(value.y) + ")";
  } else if constexpr (std::is_floating_point_v<Value>) {
    return format_decimal("%.15g", static_cast<double>(value));
  } else if constexpr (std::is_integral_v<Value>) {
    return std::to_string(value);
  } else {
    return "the same";
  }
}

// Returns the index of the first value that equals an earlier one, after that of the earlier one.
// It sorts, because an input could be made to defeat a hash table.
template <class Values>
std::optional<std::pair<std::size_t, std::size_t>> first_repeat(const Values& values) {
  std::vector<std::pair<typename Values::value_type, std::size_t>> sorted;
  sorted.reserve(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) sorted.emplace_back(values[i], i);
  std::sort(sorted.begin(), sorted.end());
  std::optional<std::pair<std::size_t, std::size_t>> repeat;
  for (std::size_t i = 1; i < sorted.size(); ++i) {
    if (sorted[i - 1].first == sorted[i].first && (!repeat || sorted[i].second < repeat->second))
      repeat = std::pair(sorted[i - 1].second, sorted[i].second);
  }
  return repeat;
}

inline std::string describe_repeat(std::string_view name, std::size_t earlier, std::size_t later,
                                   const std::string& value) {
  return std::string(name) + ": items " + std::to_string(earlier + 1) + " and " +
         std::to_string(later + 1) + " are both " + value;
}

}  // namespace detail

// Requires that no two of `values` are equal. They may be of any type that has < and ==.
template <class Reader, class Values>
void require_distinct(const Reader& reader, std::string_view name, const Values& values) {
  if (const auto repeat = detail::first_repeat(values)) {
    const std::string value = detail::describe_value(values[repeat->first]);
    detail::reject(reader, detail::describe_repeat(name, repeat->first, repeat->second, value));
  }
}

// Requires that no value is less than the one before it.
template <class Reader, class Values>
void require_sorted(const Reader& reader, std::string_view name, const Values& values) {
  for (std::size_t i = 1; i < values.size(); ++i) {
    if (values[i] < values[i - 1]) {
      detail::reject(reader, std::string(name) + ": item " + std::to_string(i + 1) +
                                 " is less than item " + std::to_string(i));
    }
  }
}

// Requires that `values` are consecutive integers from `first`, in any order.
template <class Reader, class Values>
void require_permutation(const Reader& reader, std::string_view name, const Values& values,
                         int first = 1) {
  const long long last = first + static_cast<long long>(values.size()) - 1;
  std::vector<std::size_t> places(values.size(), values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    const auto value = static_cast<long long>(+values[i]);
    if (value < first || value > last || (value < 0 && values[i] > 0)) {
      detail::reject(reader, std::string(name) + ": item " + std::to_string(i + 1) + " is " +
                                 std::to_string(values[i]) + ", not " +
                                 detail::describe_integers<long long>(first, last));
    }
    std::size_t& place = places[value - first];
    if (place < i)
      detail::reject(reader, detail::describe_repeat(name, place, i, std::to_string(value)));
    place = i;
  }
}

// Reads a line of `count` integers from `low` to `high` inclusive.
template <class Reader, class Low, class High, class Integer = std::common_type_t<Low, High>>
std::vector<Integer> read_integers(Reader& reader, std::string_view name, long long count, Low low,
                                   High high) {
  std::vector<Integer> values;
  detail::read_items(reader, "item", count, [&](long long index) {
    if (index > 0) detail::read_space_if_strict(reader);
    values.push_back(reader.read_integer(name, low, high));
  });
  detail::read_newline_if_strict(reader);
  return values;
}

// Reads a line of the `count` consecutive integers from `first`, in any order.
template <class Reader>
std::vector<int> read_permutation(Reader& reader, std::string_view name, int count, int first = 1) {
  std::vector<int> values = read_integers(reader, name, count, first, first + (count - 1));
  require_permutation(reader, name, values, first);
  return values;
}

// Reads `count` lines that each hold one word, such as the rows of a grid. A word has `shortest` to
// `longest` characters, all from `alphabet`.
template <class Reader>
std::vector<std::string> read_strings(Reader& reader, std::string_view name, long long count,
                                      std::size_t shortest, std::size_t longest,
                                      std::string_view alphabet) {
  std::vector<std::string> words;
  detail::read_items(reader, "item", count, [&](long long /*index*/) {
    const std::string& word = words.emplace_back(reader.read_word(name));
    if (word.size() < shortest || word.size() > longest) {
      reader.fail(std::string(name) + " has length " + std::to_string(word.size()) + ", not " +
                  std::to_string(shortest) +
                  (shortest == longest ? "" : " to " + std::to_string(longest)));
    }
    if (const std::size_t stray = word.find_first_not_of(alphabet); stray != std::string::npos) {
      reader.fail("character " + std::to_string(stray + 1) + " of " + std::string(name) + " is " +
                  quote(word[stray]) + ", which is not in " + quote(alphabet));
    }
    detail::read_newline_if_strict(reader);
  });
  return words;
}

}  // namespace arbitro
