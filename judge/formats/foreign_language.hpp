// Detects the language of a program in another judge's package when the file name is misleading.
#pragma once

#include <string>
#include <string_view>

#include "base/os/files.hpp"

namespace arbitro::formats {

/// Returns whether the source must be Python 2, judging by its shebang line or by constructs that
/// only Python 2 has, such as the print statement.
bool is_python2(std::string_view text);

/// Returns the id of the file's language, or an empty string if the file name should decide.
std::string foreign_language_of(const Path& file, std::string_view text);

}  // namespace arbitro::formats
