// The settings that the site keeps in the database, in addition to those in the contest's file.
#pragma once

#include "contest/contest.hpp"
#include "db/database.hpp"

namespace arbitro::web {

/// Returns the ids of the languages that an admin chose in place of the list in the contest's file,
/// or nullopt if no admin has done so.
std::optional<std::vector<std::string>> chosen_languages(db::Database& database);

/// Stores an admin's choice of languages. Empty `ids` restores the list in the contest's file.
void choose_languages(db::Database& database, const std::vector<std::string>& ids);

bool is_freeze_lifted(db::Database& database, const contest::Contest& contest);
void set_freeze_lifted(db::Database& database, const contest::Contest& contest, bool lifted);

/// Stops an edit of the contest's file from revealing frozen results. If the previously stored
/// freeze already hides results, and the file now has a later freeze or none, restores the stored
/// time in `contest.freeze` and returns true. Otherwise stores the file's time and returns false.
///
/// For example, a freeze defined as one hour before the end would otherwise move when the contest
/// is extended.
bool keep_begun_freeze(db::Database& database, contest::Contest& contest);

/// Records that the database holds a contest, unless `is_practice` is set. Throws UsageError if a
/// contest's database is opened as a practice site, because a practice site is open to everyone.
void record_purpose(db::Database& database, bool is_practice);

}  // namespace arbitro::web
