// What a site remembers besides the contest's file.
#pragma once

#include "contest/contest.hpp"
#include "db/database.hpp"

namespace arbitro::web {

/// Nothing unless an admin has overruled the contest's file.
std::optional<std::vector<std::string>> chosen_languages(db::Database& database);

/// With none, the contest's file decides again.
void choose_languages(db::Database& database, const std::vector<std::string>& ids);

bool is_freeze_lifted(db::Database& database, const contest::Contest& contest);
void set_freeze_lifted(db::Database& database, const contest::Contest& contest, bool lifted);

/// Keeps a freeze that is withholding results, if the file now has a later one or none: a freeze
/// that counts back from the end moves when the contest is extended. Returns whether it did.
bool keep_begun_freeze(db::Database& database, contest::Contest& contest);

/// Throws UsageError if a contest's database is to be a practice site, which is open to all.
void record_purpose(db::Database& database, bool is_practice);

}  // namespace arbitro::web
