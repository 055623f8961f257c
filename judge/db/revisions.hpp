// The problems. A revision never changes; the last of each problem is the current one.
#pragma once

#include "contest/revision.hpp"
#include "db/database.hpp"

namespace arbitro::db {

/// Gives it the next number, and returns that. Its files must be stored already.
int add_revision(Database& database, const contest::Revision& revision,
                 const contest::GradingKit& kit);

std::optional<contest::Revision> current_revision(Database& database, const std::string& slug);

contest::Revision read_revision(Database& database, const std::string& slug, int number);
contest::GradingKit read_kit(Database& database, const std::string& slug, int number);

}  // namespace arbitro::db
