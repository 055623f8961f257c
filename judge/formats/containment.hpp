#pragma once

#include "model/problem.hpp"

namespace arbitro::formats {

/// Checks that the problem's files do not lead outside `problem.link_roots` through symbolic links.
/// Throws PackageError, listing the offending files, if grading needs them. An offending statement,
/// attachment or file for generators is removed from the problem instead. An offending file beside
/// a program gets a warning, because only the program's source can show whether it is needed.
///
/// Also fills in `problem.linked_folders`.
void require_containment(Problem& problem);

}  // namespace arbitro::formats
