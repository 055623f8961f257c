// The steps that `arbitro serve` takes before it accepts requests.
#pragma once

#include "cli/context.hpp"
#include "contest/contest.hpp"
#include "db/database.hpp"
#include "web/setup.hpp"
#include "worker/workshop.hpp"

namespace arbitro::cli {

/// Returns the language's extensions in lower case, and without their dots.
std::vector<std::string> bare_extensions_of(const languages::Language& language);

/// Returns every language in this host's language table.
std::vector<web::KnownLanguage> known_languages(const worker::Workshop& workshop);

/// Returns whether a site that is served with no file is the practice site: it is empty, or its
/// default contest is the practice contest. Throws UsageError if the first release ran a contest in
/// the database, because a practice site would lay that open.
bool is_practice_site(db::Database& database);

/// Offers the languages that the table has gained since the last start in every stored problem, and
/// warns about allowed languages that are not installed here.
void prepare_languages(const worker::Workshop& workshop, db::Database& database,
                       const std::vector<contest::Contest>& contests,
                       const std::vector<web::KnownLanguage>& languages);

/// Creates an admin account and returns it with its password, or nullopt if the site has an admin.
std::optional<contest::NewUser> create_first_admin(db::Database& database);

}  // namespace arbitro::cli
