// The steps that `arbitro serve` takes before it accepts requests.
#pragma once

#include "cli/context.hpp"
#include "contest/user.hpp"
#include "db/database.hpp"
#include "web/setup.hpp"
#include "worker/workshop.hpp"

namespace arbitro::cli {

/// Replaces any aliases in `contest.languages` by language ids, and returns every language in the
/// language table. Warns about the contest's languages that are not installed here.
std::vector<web::KnownLanguage> resolve_languages(const worker::Workshop& workshop,
                                                  contest::Contest& contest);

/// Checks the contest's file against the settings stored in the database. Keeps a scoreboard freeze
/// that has already begun, and warns wherever a stored setting overrides the file. Throws
/// UsageError if a contest's database would become a practice site.
void apply_stored_settings(db::Database& database, contest::Contest& contest, bool is_practice);

/// Ensures that each problem has a revision in the database, reloading packages that have changed.
/// Once the contest has started, a problem that has submissions is not reloaded: a warning leaves
/// that decision to an admin.
void load_problems(const Context& context, const worker::Workshop& workshop, db::Database& database,
                   const contest::Contest& contest);

/// Creates an admin account and returns it with its password, or nullopt if the site has an admin.
std::optional<contest::NewUser> create_first_admin(db::Database& database);

}  // namespace arbitro::cli
