#include "classroom/names.hpp"

#include <algorithm>

#include "base/text/folding.hpp"
#include "base/text/text.hpp"

namespace arbitro::classroom {
namespace {

bool is_upper(char byte) { return byte >= 'A' && byte <= 'Z'; }

bool is_word_boundary(std::string_view name, std::size_t at) {
  if (at == 0 || at == name.size()) return true;
  const char before = name[at - 1];
  const char after = name[at];
  return !is_part_of_word(before) || !is_part_of_word(after) ||
         is_digit(before) != is_digit(after) || (!is_upper(before) && is_upper(after));
}

/// Matches the lower-case `wanted` against `name` from index `at`, ignoring case and separators in
/// `name`. Returns the index just past the match, or npos if there is no match.
std::size_t end_of_match(std::string_view name, std::size_t at, std::string_view wanted) {
  for (; !wanted.empty() && at < name.size(); ++at) {
    if (!is_part_of_word(name[at])) continue;
    if (lower_case(name.substr(at, 1))[0] != wanted[0]) break;
    wanted.remove_prefix(1);
  }
  return wanted.empty() ? at : std::string_view::npos;
}

}  // namespace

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

}  // namespace arbitro::classroom
