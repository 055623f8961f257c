// Finds the imports in a source's text, and converts the text's encoding.
#pragma once

#include <string>
#include <vector>

#include "languages/language.hpp"

namespace arbitro::languages {

/// Returns the relative paths of the files that a source includes or imports. For a source that is
/// not `trusted`, returns only .h and .hpp headers that are included without a folder.
std::vector<std::string> imports_of(const std::string& text, Imports imports, bool trusted);

/// Returns whether the language's compiler links together all the sources that it is given, as in
/// C and Java. In other languages, a source is part of a program only if another imports it.
bool links_sources(const Language& language);

/// Returns whether the source names an encoding other than UTF-8, as a Python source can.
bool declares_encoding(const Language& language, std::string_view text);

/// Returns `text` in an encoding that the language's tools accept.
std::string encoded_for(const Language& language, std::string text);

}  // namespace arbitro::languages
