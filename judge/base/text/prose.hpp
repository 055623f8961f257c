// Handles text that people write and read, such as names and messages. Some characters have no
// visible form, yet are part of correct spelling: Persian and the Indic scripts need the joiners
// U+200C and U+200D, and French needs no-break spaces. printable() spells those out, which suits a
// program's output but not prose.
#pragma once

#include <string>
#include <string_view>

namespace arbitro::inline base {

/// Like printable(), but keeps the joiners, the no-break spaces, and the marks that give a
/// direction to one character. Codes that override the direction of a whole text are still escaped.
std::string printable_prose(std::string_view bytes);

/// Removes each joiner that follows a character of a script that may need one, such as Arabic. A
/// joiner after a Latin, Greek or Cyrillic letter stays, as does a second joiner in a row.
std::string without_needed_joiners(std::string_view text);

}  // namespace arbitro::inline base
