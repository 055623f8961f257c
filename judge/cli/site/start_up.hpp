// What `serve` does before it takes the first request.
#pragma once

#include "cli/context.hpp"
#include "contest/user.hpp"
#include "db/database.hpp"
#include "web/setup.hpp"
#include "worker/workshop.hpp"

namespace arbitro::cli {

/// The table's languages. Puts ids in place of the aliases that the contest names.
std::vector<web::KnownLanguage> settle_languages(const worker::Workshop& workshop,
                                                 contest::Contest& contest);

/// Holds the contest's file against what the database remembers.
void reconcile(db::Database& database, contest::Contest& contest, bool is_practice);

/// Gives each problem a revision. One whose package has changed is loaded again, unless
/// contestants have been graded on it: then that is left to an admin.
void load_problems(const Context& context, const worker::Workshop& workshop, db::Database& database,
                   const contest::Contest& contest);

/// Makes an admin if the site has none.
std::optional<contest::NewUser> first_admin(db::Database& database);

}  // namespace arbitro::cli
