// The problems. A revision never changes; the last of each problem is the current one.
#pragma once

#include "contest/revision.hpp"
#include "db/database.hpp"

namespace arbitro {

/// Gives it the next number, and returns that. Its files must be stored already.
int add_revision(Database& database, const Revision& revision, const GradingKit& kit);

std::optional<Revision> current_revision(Database& database, const std::string& slug);

Revision read_revision(Database& database, const std::string& slug, int number);
GradingKit read_kit(Database& database, const std::string& slug, int number);

}  // namespace arbitro
