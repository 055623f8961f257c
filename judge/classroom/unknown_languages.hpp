// Recognises files that may be programs in a language that the language table lacks.
#pragma once

#include <string>

#include "base/os/files.hpp"

namespace arbitro::classroom {

constexpr const char* unknown_language_reason = "it is not a source in a known language";

/// Returns whether a file holds text, and has an extension that documents and data do not have.
bool may_be_a_program(const Path& file);

/// Returns advice for the teacher about files with these extensions, such as ".lua".
std::string advice_on_unknown_languages(const std::vector<std::string>& extensions);

}  // namespace arbitro::classroom
