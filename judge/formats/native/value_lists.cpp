#include "formats/native/value_lists.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "model/problem.hpp"

namespace arbitro::formats {
namespace {

constexpr std::size_t max_expanded_length = 16 * kibibyte;

bool is_placeholder_name(std::string_view name) {
  return !name.empty() && is_letter(name[0]) &&
         std::ranges::all_of(name, [](char byte) { return is_word_byte(byte) || byte == '-'; });
}

/// Splits a word into pieces, such that each "{name}" is a piece of its own.
std::vector<std::string> pieces_of(const std::string& word) {
  std::vector<std::string> pieces;
  std::size_t done = 0;
  for (std::size_t open = word.find('{'); open != std::string::npos;
       open = word.find('{', open + 1)) {
    const std::size_t close = word.find_first_of("{}", open + 1);
    if (close == std::string::npos || word[close] != '}' ||
        !is_placeholder_name(word.substr(open + 1, close - open - 1)))
      continue;
    pieces.push_back(word.substr(done, open - done));
    pieces.push_back(word.substr(open, close + 1 - open));
    done = close + 1;
  }
  pieces.push_back(word.substr(done));
  return pieces;
}

/// Returns the name in a piece of the form "{name}", and otherwise an empty string.
std::string placeholder_in(const std::string& piece) {
  if (piece.size() < 3 || piece.front() != '{' || piece.back() != '}') return "";
  const std::string name = piece.substr(1, piece.size() - 2);
  return is_placeholder_name(name) ? name : "";
}

/// Returns the numbers of a range such as "0..3", which has at most `max_tests` of them.
std::optional<std::vector<std::string>> numbers_in_range(const std::string& range) {
  const char* end = range.data() + range.size();
  std::int64_t low = 0;
  std::int64_t high = 0;
  const auto first = std::from_chars(range.data(), end, low);
  if (first.ec != std::errc() || !std::string_view(first.ptr, end).starts_with(".."))
    return std::nullopt;
  const auto second = std::from_chars(first.ptr + 2, end, high);
  const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
  if (second.ec != std::errc() || second.ptr != end || low > high || span >= max_tests)
    return std::nullopt;
  std::vector<std::string> numbers;
  for (std::int64_t step = 0; step <= high - low; ++step)
    numbers.push_back(std::to_string(low + step));
  return numbers;
}

/// Returns one name's values, or none after recording an error.
std::vector<std::string> read_values(const YamlNode& node, YamlReader& reader) {
  if (node.kind == YamlNode::Kind::scalar) {
    const std::string expected = fmt::format(
        "a list such as [1, 10, 100], or a rising range such as 0..3 of up to {} numbers",
        max_tests);
    return reader.parsed(&node, expected, numbers_in_range).value_or(std::vector<std::string>());
  }
  if (node.kind == YamlNode::Kind::list && !node.children.empty())
    return reader.texts(&node).value_or(std::vector<std::string>());
  reader.add_error(node, quoted_excerpt(node.key) + " has no list of values",
                   "write a list such as [1, 10, 100]");
  return {};
}

/// Returns whether the placeholders in `words` are exactly the names in `lists`, apart from {seed}.
bool names_agree(const std::vector<std::vector<std::string>>& words, const YamlNode& lists,
                 YamlReader& reader) {
  std::set<std::string> used;
  for (const auto& pieces : words) {
    for (const std::string& piece : pieces) used.insert(placeholder_in(piece));
  }
  used.erase("");
  used.erase("seed");
  bool agree = true;
  for (const YamlNode& list : lists.children) {
    if (used.erase(list.key) > 0) continue;
    agree = false;
    if (list.key == "seed") {
      reader.add_error(list, "Arbitro chooses {seed} itself", "give this list another name");
    } else {
      reader.add_error(list, "the command does not use " + quoted_excerpt("{" + list.key + "}"),
                       "put it in the command, or remove this list; a name starts with a letter");
    }
  }
  for (const std::string& name : used) {
    reader.add_error(lists, "'for' has no values for " + quoted_excerpt("{" + name + "}"),
                     "add a list of that name");
  }
  return agree && used.empty();
}

}  // namespace

std::vector<std::vector<std::string>> expand_value_lists(const std::vector<std::string>& command,
                                                         const YamlNode* lists,
                                                         std::size_t max_commands,
                                                         YamlReader& reader) {
  if (lists == nullptr) return {command};
  if (lists->kind != YamlNode::Kind::map || lists->children.empty()) {
    reader.add_error(*lists, "'for' must give names and their values",
                     "write 'for: {n: [1, 10, 100]}', and use {n} in the command");
    return {};
  }
  std::vector<std::vector<std::string>> words;
  std::ranges::transform(command, std::back_inserter(words), pieces_of);
  if (!names_agree(words, *lists, reader)) return {};

  std::vector<std::vector<std::string>> values;
  std::size_t combinations = 1;
  for (const YamlNode& list : lists->children) {
    combinations *= values.emplace_back(read_values(list, reader)).size();
    if (combinations == 0) return {};
    if (combinations > max_commands) {
      reader.add_error(*lists, fmt::format("over the limit of {} tests", max_tests), "use fewer");
      return {};
    }
  }

  std::vector<std::vector<std::string>> commands(combinations);
  for (std::size_t index = 0; index < combinations; ++index) {
    std::map<std::string, std::string_view> chosen;
    for (std::size_t list = values.size(), rest = index; list-- > 0; rest /= values[list].size())
      chosen["{" + lists->children[list].key + "}"] = values[list][rest % values[list].size()];
    std::size_t length = 0;
    for (const auto& pieces : words) {
      std::string& word = commands[index].emplace_back();
      for (const std::string& piece : pieces) {
        const auto value = chosen.find(piece);
        word += value == chosen.end() ? std::string_view(piece) : value->second;
        if (length + word.size() <= max_expanded_length) continue;
        reader.add_error(*lists, "with these values, the command is over the limit of 16 KiB",
                         "shorten them");
        return {};
      }
      length += word.size() + 1;
    }
  }
  return commands;
}

}  // namespace arbitro::formats
