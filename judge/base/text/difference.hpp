// Where an output parts from an answer, for a person to look at. It decides no verdict.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace arbitro::inline base {

/// Stands in an excerpt for what follows it.
constexpr std::string_view cut_mark = "[…]";

/// A part of each text. One that is empty lies where its text lacks what the other has.
struct Difference {
  std::string_view left;
  std::string_view right;
};

/// The first words that differ, or if none do, the first runs of blanks that differ. Nothing if the
/// texts are the same as far as a cut_mark.
std::optional<Difference> first_difference(std::string_view left, std::string_view right);

/// The first screenful, printable.
std::string excerpt_of(std::string_view text);

/// A screenful of each that holds their first difference. Both start at the same word.
std::pair<std::string, std::string> excerpts_at_difference(std::string_view left,
                                                           std::string_view right);

}  // namespace arbitro::inline base
