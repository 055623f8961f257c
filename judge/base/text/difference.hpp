// Finds where a program's output first differs from the expected answer, to show it to a person.
// Verdicts never depend on this code.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace arbitro::inline base {

/// Marks the point at which an excerpt was truncated.
constexpr std::string_view cut_mark = "[…]";

/// The differing parts of two texts, as views into them. If one text lacks what the other has, its
/// view is empty and points to where the missing part would be.
struct Difference {
  std::string_view left;
  std::string_view right;
};

/// Returns the first pair of words that differ, or if all words match, the first differing runs of
/// whitespace. The comparison stops at a cut_mark. Returns nullopt if it finds no difference.
std::optional<Difference> first_difference(std::string_view left, std::string_view right);

/// Returns at most 40 lines or about 3000 bytes from the start of `text`, escaped by printable().
std::string excerpt_of(std::string_view text);

/// Returns an excerpt of each text that includes their first difference. Both excerpts start at the
/// same word.
std::pair<std::string, std::string> excerpts_at_difference(std::string_view left,
                                                           std::string_view right);

}  // namespace arbitro::inline base
