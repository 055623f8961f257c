// Stores the revisions of problems. A revision never changes once it is added, and each problem's
// latest revision is its current one.
#pragma once

#include "contest/revision.hpp"
#include "db/database.hpp"

namespace arbitro::db {

/// Adds the revision under the problem's next revision number, and returns that number. The
/// revision's files must already be stored.
int add_revision(Database& database, const contest::Revision& revision,
                 const contest::GradingKit& kit);

std::optional<contest::Revision> current_revision(Database& database, const std::string& slug);

contest::Revision read_revision(Database& database, const std::string& slug, int number);
contest::GradingKit read_kit(Database& database, const std::string& slug, int number);

}  // namespace arbitro::db
