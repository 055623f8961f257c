#pragma once

#include "model/problem.hpp"

namespace arbitro::formats {

/// Throws PackageError, naming each, if files that grading uses lie outside the problem's boundary.
/// A statement, an attachment or a file for generators that does is left out instead.
void require_containment(Problem& problem);

}  // namespace arbitro::formats
