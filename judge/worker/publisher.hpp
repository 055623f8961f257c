// Publishes a problem package as a revision in a site's database.
#pragma once

#include "contest/contest.hpp"
#include "contest/event.hpp"
#include "contest/revision.hpp"
#include "db/database.hpp"
#include "model/progress.hpp"
#include "worker/workshop.hpp"

namespace arbitro::worker {

/// Returns whether the package still has the files that `revision` was made from, and this release
/// reads no more from them than the one that made it. Throws the same exceptions as open_problem().
bool is_unchanged(const Workshop& workshop, const contest::ContestProblem& problem,
                  const contest::Revision& revision);

/// Copies the package, builds its tests, and stores both in the database. Only then adds a
/// revision, which becomes the current one and is returned. If the package is unchanged, and
/// this release reads it as it was read before, returns the existing revision. For an invalid
/// package, throws UsageError, PackageError or JudgeError; their messages give paths in the
/// original package, not the copy.
contest::Revision publish(const Workshop& workshop, db::Database& database,
                          const contest::ContestProblem& problem, Progress& progress,
                          contest::Id actor = contest::command_line);

/// Makes the revision accept the languages that this host's language table has gained since it was
/// published, as far as the problem allows them. It needs no package folder, and only logs a
/// failure.
void offer_new_languages(const Workshop& workshop, db::Database& database,
                         const contest::Revision& revision);

}  // namespace arbitro::worker
