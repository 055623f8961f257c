#pragma once

#include "model/problem.hpp"

namespace arbitro::formats {

/// Checks that the problem's files do not lead outside `problem.boundary`, for example through
/// symbolic links. Throws PackageError, listing the offending files, if grading needs them. An
/// offending statement, attachment or file for generators is removed from the problem instead.
void require_containment(Problem& problem);

}  // namespace arbitro::formats
