// Reads contest files and stores them in a site, for `serve` and `contest add`.
#pragma once

#include "cli/context.hpp"
#include "cli/site/location.hpp"
#include "service/file_update.hpp"
#include "worker/workshop.hpp"

namespace arbitro::cli {

/// Reads the files, and creates no site. Throws UsageError if two of them have the same slug.
std::vector<contest::Contest> read_contest_files(const std::vector<std::string>& files,
                                                 const SiteLocation& location,
                                                 const std::optional<Path>& link_root);

/// Replaces any aliases in `contest.languages` by language ids. Throws PackageError for an unknown
/// language.
void resolve_languages(const worker::Workshop& workshop, contest::Contest& contest);

/// Logs a warning that lists the moves, if there are any.
void warn_of_moves(const std::string& slug, const std::vector<service::Move>& moves);

/// Logs where the update differs from its file, and whose results it moves. Returns those moves.
std::vector<service::Move> warn_of_effects(const service::FileUpdate& update);

/// Loads each package that is new or has changed, and then stores the contest. Once the contest has
/// started, a problem that has submissions is not reloaded: a warning leaves that to an owner.
contest::Contest store_contest(const Context& context, const worker::Workshop& workshop,
                               db::Database& database, const service::FileUpdate& update);

}  // namespace arbitro::cli
