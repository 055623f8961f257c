#pragma once

#include "contest/contest.hpp"

namespace arbitro::contest {

/// Reads contest.yaml, without opening its packages. Each package is looked up relative to the
/// file's folder first, and then among the `bundled` slugs. Throws a PackageError that lists every
/// error with its line number.
Contest read_contest(const Path& file, const std::vector<std::string>& bundled);

}  // namespace arbitro::contest
