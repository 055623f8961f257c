#pragma once

#include "contest/contest.hpp"

namespace arbitro::contest {

/// Reads contest.yaml, but none of its packages. A package is looked for beside the file, and then
/// among the `bundled` slugs. Throws PackageError with every mistake, each with its line.
Contest read_contest(const Path& file, const std::vector<std::string>& bundled);

}  // namespace arbitro::contest
