#pragma once

#include "model/problem.hpp"

namespace arbitro::formats {

/// Throws PackageError if a Polygon problem's checker or interactor calls testlib's quitpi(), or
/// writes what that function does. The text that it reports means something only to a scorer.
void refuse_points_info(const Problem& problem);

}  // namespace arbitro::formats
