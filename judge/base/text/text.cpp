#include "base/text/text.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace arbitro::inline base {
namespace {

std::size_t edit_distance(std::string_view left, std::string_view right) {
  std::vector<std::size_t> row(right.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char byte : left) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (byte == right[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

/// Removes the leading digits of `text`, and returns them without leading zeros.
std::string_view take_number(std::string_view& text) {
  std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  while (digits.starts_with('0')) digits.remove_prefix(1);
  return digits;
}

std::string shift_letters(std::string_view text, char from, char to) {
  std::string result(text);
  for (char& byte : result) {
    if (byte >= from && byte < from + 26) byte = static_cast<char>(byte - from + to);
  }
  return result;
}

}  // namespace

bool is_plain_name(std::string_view name) {
  return !name.empty() && name.size() <= 100 && is_word_byte(name[0]) &&
         std::ranges::all_of(
             name, [](char byte) { return is_word_byte(byte) || byte == '.' || byte == '-'; });
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) { return shift_letters(text, 'A', 'a'); }
std::string upper_case(std::string_view text) { return shift_letters(text, 'a', 'A'); }

std::string replace_all(std::string_view text, std::string_view part,
                        std::string_view replacement) {
  std::string result;
  while (!part.empty()) {
    const std::size_t found = text.find(part);
    if (found == std::string_view::npos) break;
    result.append(text.substr(0, found)).append(replacement);
    text.remove_prefix(found + part.size());
  }
  return result.append(text);
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string result;
  for (const std::string& part : parts) {
    if (&part != parts.data()) result += separator;
    result += part;
  }
  return result;
}

std::string with_constants(std::string text, const std::map<std::string, std::string>& constants) {
  for (const auto& [name, value] : constants) text = replace_all(text, "{{" + name + "}}", value);
  return text;
}

std::string join_some(std::vector<std::string> names, std::size_t max_shown) {
  if (names.size() > max_shown) {
    names.resize(max_shown);
    names.emplace_back("...");
  }
  return join(names, ", ");
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, text.find(separator));
    if (!piece.empty()) pieces.emplace_back(piece);
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
  }
  return pieces;
}

std::vector<std::string> words_of(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace_if(spaced, is_blank, ' ');
  return split(spaced, ' ');
}

std::optional<std::vector<std::string>> split_words(std::string_view command) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = '\0';
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char byte = command[i];
    if (quote == '\0' && is_blank(byte)) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (quote != '\0' && byte == quote) {
      quote = '\0';
    } else if (quote == '\0' && (byte == '"' || byte == '\'')) {
      quote = byte;
    } else if (byte == '\\' && quote != '\'' && i + 1 < command.size()) {
      words.back() += command[++i];
    } else {
      words.back() += byte;
    }
  }
  if (quote != '\0') return std::nullopt;
  return words;
}

bool naturally_before(std::string_view left, std::string_view right) {
  const bool tie_break = left < right;
  while (!left.empty() && !right.empty()) {
    if (is_digit(left[0]) && is_digit(right[0])) {
      const std::string_view first = take_number(left);
      const std::string_view second = take_number(right);
      if (first != second) return std::pair(first.size(), first) < std::pair(second.size(), second);
    } else if (left[0] != right[0]) {
      return left < right;
    } else {
      left.remove_prefix(1);
      right.remove_prefix(1);
    }
  }
  return left.empty() == right.empty() ? tie_break : left.empty();
}

std::string suggest(std::string_view word, const std::vector<std::string>& known) {
  constexpr std::size_t max_compared_length = 64;
  constexpr std::size_t max_listed = 32;
  if (known.empty()) return "there are none to choose from";
  const std::string typed = lower_case(word.substr(0, max_compared_length));
  const auto distance = [&](const std::string& name) {
    const std::string candidate = lower_case(name);
    const bool overlaps = std::min(typed.size(), candidate.size()) > 3 &&
                          (contains(typed, candidate.substr(0, 5)) || candidate.starts_with(typed));
    return std::min(edit_distance(typed, candidate), overlaps ? 2 : max_compared_length);
  };
  const std::string& nearest = *std::ranges::min_element(known, {}, distance);
  if (distance(nearest) <= std::max<std::size_t>(2, typed.size() / 4)) {
    return "did you mean '" + nearest + "'?";
  }
  return "use one of: " + join_some(known, max_listed);
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace arbitro::inline base
