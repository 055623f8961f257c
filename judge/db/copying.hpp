// Whole sites from one database to another.
#pragma once

#include "db/database.hpp"

namespace arbitro::db {

/// Writes the site, as it is at one moment, to a new SQLite file that appears whole or not at all.
/// The site may be running. Throws UsageError if the file exists.
void back_up(Database& site, const Path& file);

/// Copies the site, as it is at one moment, with all its ids. Throws UsageError unless `empty` is.
void copy_site(Database& site, Database& empty);

}  // namespace arbitro::db
