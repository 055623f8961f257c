// Prints a test's lines on stdout, with single spaces and no trailing space. The functions write
// through stdio, so they can be mixed with printf. A failed write throws std::runtime_error.
#pragma once

#include <array>
#include <charconv>
#include <cstdio>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "edge_list.hpp"
#include "lattice_point.hpp"

namespace arbitro {
namespace detail {

// Appends each word of `value` to `line`, and a space after each.
template <class Value>
void append_words(std::string& line, const Value& value) {
  static_assert(!std::is_floating_point_v<Value>, "print a decimal with printf, to set its places");
  if constexpr (std::is_same_v<Value, char> || std::is_convertible_v<Value, std::string_view>) {
    (line += value) += ' ';
  } else if constexpr (std::is_integral_v<Value>) {
    std::array<char, 40> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), +value).ptr;
    line.append(digits.data(), end - digits.data()) += ' ';
  } else if constexpr (std::is_same_v<Value, Point>) {
    append_words(line, value.x);
    append_words(line, value.y);
  } else {
    for (const auto& item : value) append_words(line, item);
  }
}

// Prints words from append_words() as a line, and empties `line`.
inline void print_words(std::string& line) {
  if (!line.empty()) line.pop_back();
  line += '\n';
  if (std::fwrite(line.data(), 1, line.size(), stdout) != line.size())
    throw std::runtime_error("the test cannot be written to stdout");
  line.clear();
}

// Holds anything that can be printed, so that one braced list can mix types.
struct Words {
  template <class Value>
  Words(const Value& value) {
    append_words(text, value);
  }

  std::string text;
};

}  // namespace detail

// Prints an integer, a character, a string, a Point, or a container of those, as one line.
template <class Value>
void print_line(const Value& value) {
  std::string line;
  detail::append_words(line, value);
  detail::print_words(line);
}

// Prints several values as one line: print_line({n, m}). The braces make every compiler evaluate
// the values from left to right, so each may be a random call.
inline void print_line(std::initializer_list<detail::Words> values) {
  std::string line;
  for (const detail::Words& words : values) line += words.text;
  detail::print_words(line);
}

// Prints each of `values` on a line of its own.
template <class Values>
void print_lines(const Values& values) {
  for (const auto& value : values) print_line(value);
}

// Prints a line "u v" or "u v weight" for each edge, with vertices from `graph.first_label`.
inline void print_edges(const Graph& graph) {
  const long long first = graph.first_label;
  std::string line;
  for (const Edge& edge : graph.edges) {
    detail::append_words(line, edge.from + first);
    detail::append_words(line, edge.to + first);
    if (graph.weighted) detail::append_words(line, edge.weight);
    detail::print_words(line);
  }
}

// Prints a line with the parent of every vertex but the first, which is taken as the root.
inline void print_parents(const Graph& tree) {
  std::string line;
  for (const long long parent : parents_of(tree)) {
    if (parent >= 0) detail::append_words(line, parent + tree.first_label);
  }
  detail::print_words(line);
}

}  // namespace arbitro
