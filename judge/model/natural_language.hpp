// The names and codes of the human languages in which statements are written.
#pragma once

#include <string>
#include <string_view>

namespace arbitro::inline model {

/// Returns the ISO 639 code for a language's English name, such as "it" for "Italian". Returns an
/// empty string if the name is unknown.
std::string language_code_of(std::string_view name);

/// Returns the English name, in lower case, for one of those codes, or else an empty string.
std::string language_name_of(std::string_view code);

/// Returns whether `code` is one of those that language_code_of() can return.
bool is_known_language_code(std::string_view code);

/// If `word` is a code of two or three letters with an optional region, returns it as a language
/// tag: "PT_BR" gives "pt-BR". Otherwise returns an empty string.
std::string language_tag_of(std::string_view word);

}  // namespace arbitro::inline model
