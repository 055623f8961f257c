// What `serve` does before it takes the first request.
#pragma once

#include "cli/context.hpp"
#include "contest/user.hpp"
#include "db/database.hpp"
#include "web/setup.hpp"
#include "worker/workshop.hpp"

namespace arbitro {

/// The table's languages. Puts ids in place of the aliases that the contest names.
std::vector<KnownLanguage> settle_languages(const Workshop& workshop, Contest& contest);

/// Holds the contest's file against what the database remembers.
void reconcile(Database& database, Contest& contest, bool is_practice);

/// Gives each problem a revision. One whose package has changed is loaded again, unless
/// contestants have been graded on it: then that is left to an admin.
void load_problems(const Context& context, const Workshop& workshop, Database& database,
                   const Contest& contest);

/// Makes an admin if the site has none.
std::optional<NewUser> first_admin(Database& database);

}  // namespace arbitro
