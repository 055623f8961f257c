// Generates strings. What a seed gives must never change. A request that cannot be met throws
// std::invalid_argument.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "parameter_range.hpp"
#include "random.hpp"
#include "random_lists.hpp"

// This header must compile as C++17.
// NOLINTBEGIN(modernize-use-ranges)
namespace arbitro {

inline constexpr std::string_view lower_case_letters = "abcdefghijklmnopqrstuvwxyz";

// Picks each character independently. A character that `alphabet` repeats is that much more likely.
inline std::string random_string(Random& random, int length,
                                 std::string_view alphabet = lower_case_letters) {
  detail::require_range("random_string", "length", length, 0, detail::max_items);
  if (alphabet.empty()) throw std::invalid_argument("random_string: the alphabet is empty");
  std::string text(length, ' ');
  for (char& character : text) character = random.pick(alphabet);
  return text;
}

inline std::string random_palindrome(Random& random, int length,
                                     std::string_view alphabet = lower_case_letters) {
  detail::require_range("random_palindrome", "length", length, 0, detail::max_items);
  std::string text = random_string(random, (length + 1) / 2, alphabet);
  for (int i = length / 2; i-- > 0;) text += text[i];
  return text;
}

// Repeats a random string of `period` characters, and cuts the result to `length`.
inline std::string periodic_string(Random& random, int length, int period,
                                   std::string_view alphabet = lower_case_letters) {
  detail::require_range("periodic_string", "length", length, 0, detail::max_items);
  detail::require_range("periodic_string", "period", period, 1, detail::max_items);
  std::string text = random_string(random, std::min(period, length), alphabet);
  for (int i = period; i < length; ++i) text += text[i - period];
  return text;
}

// Returns `count` different strings of one length, uniformly.
inline std::vector<std::string> distinct_strings(Random& random, int count, int length,
                                                 std::string_view alphabet = lower_case_letters) {
  detail::require_range("distinct_strings", "length", length, 0, detail::max_items);
  if (alphabet.empty() || std::set<char>(alphabet.begin(), alphabet.end()).size() < alphabet.size())
    throw std::invalid_argument("distinct_strings: the alphabet is empty or repeats a character");
  constexpr long long plenty = 1LL << 40;
  const auto letters = static_cast<long long>(alphabet.size());
  long long possible = 1;
  for (int i = 0; i < length && possible < plenty; ++i) possible *= letters;
  detail::require_range("distinct_strings", "count", count, 0,
                        std::min<long long>(possible, detail::max_items / std::max(length, 1)));
  std::vector<std::string> strings;
  if (possible < plenty) {
    for (long long number : distinct_integers(random, count, 0, possible - 1)) {
      std::string& text = strings.emplace_back();
      for (int i = 0; i < length; ++i, number /= letters) text += alphabet[number % letters];
    }
    return strings;
  }
  for (std::set<std::string> seen; strings.size() < static_cast<std::size_t>(count);) {
    const auto [text, is_new] = seen.insert(random_string(random, length, alphabet));
    if (is_new) strings.push_back(*text);
  }
  return strings;
}

// Returns a uniformly random balanced string of `pairs` pairs of round brackets.
inline std::string random_brackets(Random& random, int pairs) {
  detail::require_range("random_brackets", "pairs", pairs, 0, detail::max_items / 2);
  // With one closing bracket too many, exactly one rotation is balanced up to its last character:
  // the one that starts after the first lowest point.
  std::string text = std::string(pairs, '(') + std::string(pairs + 1, ')');
  random.shuffle(text);
  int start = 0;
  for (int i = 0, depth = 0, lowest = 0; i <= 2 * pairs; ++i) {
    depth += text[i] == '(' ? 1 : -1;
    if (depth >= lowest) continue;
    lowest = depth;
    start = i + 1;
  }
  std::rotate(text.begin(), text.begin() + start, text.end());
  text.pop_back();
  return text;
}

// Returns the start of "abaababaabaab...", which has very many repeats and borders.
inline std::string fibonacci_string(int length) {
  detail::require_range("fibonacci_string", "length", length, 0, detail::max_items);
  std::string text = "ab";
  for (std::size_t i = 1; text.size() < static_cast<std::size_t>(length); ++i)
    text += text[i] == 'a' ? "ab" : "a";
  text.resize(length);
  return text;
}

// Returns the start of "abbabaab...". Its first two blocks of 1,024 characters have the same
// polynomial hash modulo 2^64, for every odd base.
inline std::string thue_morse_string(int length) {
  detail::require_range("thue_morse_string", "length", length, 0, detail::max_items);
  std::string text(length, 'a');
  for (int i = 1; i < length; ++i) text[i] = (text[i / 2] == 'b') == (i % 2 == 1) ? 'a' : 'b';
  return text;
}

}  // namespace arbitro
// NOLINTEND(modernize-use-ranges)
