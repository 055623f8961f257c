#include "base/text/difference.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::inline base {
namespace {

constexpr std::size_t max_excerpt_bytes = 3000;
constexpr int max_excerpt_lines = 40;

/// Removes and returns the start of `text`: a run of whitespace if `whitespace` is true, and
/// otherwise a word.
std::string_view take(std::string_view& text, bool whitespace) {
  std::size_t length = 0;
  while (length < text.size() && is_blank(text[length]) == whitespace) ++length;
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(length);
  return taken;
}

std::size_t previous_word(std::string_view text, std::size_t at) {
  while (at > 0 && is_blank(text[at - 1])) --at;
  while (at > 0 && !is_blank(text[at - 1])) --at;
  return at;
}

std::ptrdiff_t line_breaks_in(std::string_view text) { return std::ranges::count(text, '\n'); }

/// Returns whether the offset `to` is visible without scrolling in an excerpt that starts at
/// `from`.
bool is_near(std::string_view text, std::size_t from, std::size_t to) {
  return to - from <= 400 && line_breaks_in(text.substr(from, to - from)) <= 8;
}

}  // namespace

std::optional<Difference> first_difference(std::string_view left, std::string_view right) {
  std::optional<Difference> whitespace_difference;
  while (!left.empty() || !right.empty()) {
    const Difference whitespace{take(left, true), take(right, true)};
    const Difference words{take(left, false), take(right, false)};
    if (words.left.ends_with(cut_mark) || words.right.ends_with(cut_mark)) break;
    if (words.left != words.right) return words;
    if (!whitespace_difference && whitespace.left != whitespace.right)
      whitespace_difference = whitespace;
  }
  return whitespace_difference;
}

std::string excerpt_of(std::string_view text) {
  std::size_t end = 0;
  for (int lines = 0; end < std::min(text.size(), max_excerpt_bytes) && lines < max_excerpt_lines;
       ++end) {
    if (text[end] == '\n') ++lines;
  }
  if (end == text.size()) return printable(text);
  // Cut between characters, or printable() would escape the partial one as if the text were
  // invalid.
  end = character_boundary(text, end);
  return printable(text.substr(0, end)) + std::string(cut_mark);
}

std::pair<std::string, std::string> excerpts_at_difference(std::string_view left,
                                                           std::string_view right) {
  const auto difference = first_difference(left, right);
  const std::size_t left_at = difference ? difference->left.data() - left.data() : 0;
  const std::size_t right_at = difference ? difference->right.data() - right.data() : 0;
  if (is_near(left, 0, left_at) && is_near(right, 0, right_at))
    return {excerpt_of(left), excerpt_of(right)};

  std::size_t left_from = left_at;
  std::size_t right_from = right_at;
  while (left_from > 0 && right_from > 0) {
    const std::size_t left_word = previous_word(left, left_from);
    const std::size_t right_word = previous_word(right, right_from);
    if (!is_near(left, left_word, left_at) || !is_near(right, right_word, right_at)) break;
    left_from = left_word;
    right_from = right_word;
  }
  // Both excerpts get the same heading, so that the heading does not show up as a difference.
  const auto skipped = line_breaks_in(left.substr(0, left_from));
  const std::string heading = skipped > 0 && skipped == line_breaks_in(right.substr(0, right_from))
                                  ? fmt::format("[from line {}]\n", skipped + 1)
                                  : "[the start is left out]\n";
  return {heading + excerpt_of(left.substr(left_from)),
          heading + excerpt_of(right.substr(right_from))};
}

}  // namespace arbitro::inline base
