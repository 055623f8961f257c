// What is read out of a source's text, and what is changed in it.
#pragma once

#include <string>
#include <vector>

#include "languages/language.hpp"

namespace arbitro::languages {

/// The relative paths of the files that a source may need. Unless it is `trusted`, only headers
/// that it includes by their bare names.
std::vector<std::string> imports_of(const std::string& text, Imports imports, bool trusted);

/// In an encoding that the language's tools accept.
std::string encoded_for(const Language& language, std::string text);

}  // namespace arbitro::languages
