// Splits people's names into words for comparison, in any script and Unicode normal form. Unlike
// the results of folding.hpp, these are never stored, so they may change between releases.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arbitro::inline base {

/// Returns UTF-8 text with its accents joined to their letters (NFC). macOS stores them apart.
std::string composed(std::string_view text);

/// Returns the words of a name in lower case, without punctuation but with their accents. For
/// example, "O'Neil, Zoë" gives "oneil" and "zoë".
std::vector<std::string> spelled_words(std::string_view name);

/// Returns spelled_words() without the marks that people leave out: the accents of Latin, Greek and
/// Cyrillic, and the vowel points of Hebrew and Arabic. "Nguyễn" gives "nguyen".
std::vector<std::string> unaccented_words(std::string_view name);

/// Returns whether a word starts with a capital letter, or a letter of a script that has no case.
bool is_capitalised(std::string_view word);

}  // namespace arbitro::inline base
