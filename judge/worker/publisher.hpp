// From a package to a revision in the database.
#pragma once

#include "contest/contest.hpp"
#include "contest/revision.hpp"
#include "db/database.hpp"
#include "model/progress.hpp"
#include "worker/workshop.hpp"

namespace arbitro::worker {

/// Whether the package's files are those of the revision. Throws as open_problem() does.
bool is_unchanged(const Workshop& workshop, const contest::ContestProblem& problem,
                  const contest::Revision& revision);

/// Takes a copy of the package, builds its tests, stores both, and only then makes that the current
/// revision, which it returns. If the package is unchanged, there is no new one.
/// Throws UsageError, PackageError or JudgeError, with the package's own paths, for a bad package.
contest::Revision publish(const Workshop& workshop, db::Database& database,
                          const contest::ContestProblem& problem, Progress& progress);

}  // namespace arbitro::worker
