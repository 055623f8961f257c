// Compares names without regard to case, accents and punctuation.
//
// The results of these functions must not change between releases, because they are stored: user
// names are looked up by case_folded(), and default problem slugs and user names are made from
// folded_words().
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text/text.hpp"

namespace arbitro::inline base {

/// Returns whether a byte is an ASCII letter or digit, or belongs to a character outside ASCII.
constexpr bool is_part_of_word(char byte) {
  return is_letter(byte) || is_digit(byte) || (byte & 0x80) != 0;
}

/// Returns `text` in lower case, in any alphabet and whatever the host's locale. In text that is
/// not UTF-8, only the ASCII letters change.
std::string case_folded(std::string_view text);

/// Returns the words of a name, with Latin letters in lower case, and without apostrophes or the
/// common European accents. For example, "O'Neil, Zoë" gives "oneil" and "zoe".
std::vector<std::string> folded_words(std::string_view name);

}  // namespace arbitro::inline base
