// Stores the revisions of problems. Once a revision is added, only its list of languages can
// change. Each problem's latest revision is its current one. A `slug` here is a
// ContestProblem::key().
#pragma once

#include "contest/event.hpp"
#include "contest/revision.hpp"
#include "db/database.hpp"

namespace arbitro::db {

/// Adds the revision under the problem's next revision number, and returns that number. The
/// revision's files must already be stored.
int add_revision(Database& database, const contest::Revision& revision,
                 const contest::GradingKit& kit, contest::Id actor = contest::command_line);

/// Adds the language `ids` to those that the revision accepts, unless it has them already.
void add_languages(Database& database, const std::string& slug, int number,
                   const std::vector<std::string>& ids);

std::optional<contest::Revision> current_revision(Database& database, const std::string& slug);

contest::Revision read_revision(Database& database, const std::string& slug, int number);
contest::GradingKit read_kit(Database& database, const std::string& slug, int number);

/// Returns whether the two problems would be stored as the same text.
bool are_stored_alike(const Problem& one, const Problem& other);

/// Returns whether there is a site at `url` that has a revision of the problem. Creates no site.
bool site_has_problem(const std::string& url, const std::string& slug);

}  // namespace arbitro::db
