// The language of a program in another judge's package, where its file's name would mislead.
#pragma once

#include <string>
#include <string_view>

#include "base/os/files.hpp"

namespace arbitro::formats {

/// Whether Python 2 must be meant, by the first line or by what only that version has.
bool is_python2(std::string_view text);

/// The id of the language of a file with this text; empty if its name is left to tell.
std::string foreign_language_of(const Path& file, std::string_view text);

}  // namespace arbitro::formats
