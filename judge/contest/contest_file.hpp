#pragma once

#include <functional>

#include "contest/contest.hpp"

namespace arbitro::contest {

/// Returns whether the site has stored the problem with this ContestProblem::key().
using IsStored = std::function<bool(const std::string&)>;

/// Reads contest.yaml, without opening its packages. Each package is looked up relative to the
/// file's folder first, and then among the `bundled` slugs. Throws a PackageError that lists every
/// error with its line number. A missing package is an error unless `is_stored` says that the site
/// has it.
Contest read_contest(const Path& file, const std::vector<std::string>& bundled,
                     const IsStored& is_stored = {});

}  // namespace arbitro::contest
