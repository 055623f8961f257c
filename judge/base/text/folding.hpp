// Words, whatever their case, accents and punctuation.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text/text.hpp"

namespace arbitro::inline base {

constexpr bool is_part_of_word(char byte) {
  return is_letter(byte) || is_digit(byte) || (byte & 0x80) != 0;
}

/// Its words in lower case, without accents or apostrophes: "O'Neil, Zoë" gives oneil and zoe.
std::vector<std::string> folded_words(std::string_view name);

}  // namespace arbitro::inline base
