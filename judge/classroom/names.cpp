#include "classroom/names.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace arbitro {
namespace {

/// The plain letter of each character from U+00C0 to U+017F.
constexpr std::string_view latin_letters =
    "aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
    "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

bool is_upper(char byte) { return byte >= 'A' && byte <= 'Z'; }
bool is_part_of_word(char byte) { return is_letter(byte) || is_digit(byte) || (byte & 0x80) != 0; }

bool is_word_boundary(std::string_view name, std::size_t at) {
  if (at == 0 || at == name.size()) return true;
  const char before = name[at - 1];
  const char after = name[at];
  return !is_part_of_word(before) || !is_part_of_word(after) ||
         is_digit(before) != is_digit(after) || (!is_upper(before) && is_upper(after));
}

/// Where the letters and digits of `wanted` end, if the name has them from `at` on.
std::size_t end_of_match(std::string_view name, std::size_t at, std::string_view wanted) {
  for (; !wanted.empty() && at < name.size(); ++at) {
    if (!is_part_of_word(name[at])) continue;
    if (lower_case(name.substr(at, 1))[0] != wanted[0]) break;
    wanted.remove_prefix(1);
  }
  return wanted.empty() ? at : std::string_view::npos;
}

}  // namespace

std::vector<std::string> folded_words(std::string_view name) {
  const std::string text =
      replace_all(replace_all(replace_all(to_utf8(name), "'", ""), "’", ""), "ß", "ss");
  std::string folded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto lead = static_cast<unsigned char>(text[at]);
    const unsigned code = lead >> 5U == 6 ? (lead & 31U) << 6U | (text[at + 1] & 63U) : 0;
    if (code >= 0xC0 && code <= 0x17F) {
      folded += latin_letters[code - 0xC0];
      ++at;
    } else if (code == 0xA0 || (code >= 0x300 && code <= 0x36F)) {
      // macOS writes an accent as a character of its own.
      folded += code == 0xA0 ? " " : "";
      ++at;
    } else {
      folded += is_part_of_word(text[at]) ? text[at] : ' ';
    }
  }
  return words_of(lower_case(folded));
}

std::vector<Mention> mentions_in(std::string_view name, const std::vector<std::string>& problems) {
  std::vector<Mention> found;
  for (std::size_t problem = 0; problem < problems.size(); ++problem) {
    std::string wanted = lower_case(problems[problem]);
    std::erase_if(wanted, [](char byte) { return !is_part_of_word(byte); });
    for (std::size_t at = 0; at < name.size() && !wanted.empty(); ++at) {
      if (!is_part_of_word(name[at]) || !is_word_boundary(name, at)) continue;
      const std::size_t end = end_of_match(name, at, wanted);
      if (end == std::string_view::npos || !is_word_boundary(name, end)) continue;
      found.push_back({problem, at, end});
    }
  }
  std::vector<Mention> widest;
  std::ranges::copy_if(found, std::back_inserter(widest), [&](const Mention& one) {
    return std::ranges::none_of(found, [&](const Mention& other) {
      return other.start <= one.start && other.end >= one.end &&
             other.end - other.start > one.end - one.start;
    });
  });
  return widest;
}

}  // namespace arbitro
