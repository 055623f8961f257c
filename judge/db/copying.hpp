// Copies a whole site from one database to another.
#pragma once

#include "db/database.hpp"

namespace arbitro::db {

/// Writes a consistent snapshot of the site, which may be running, to a new SQLite file. The file
/// appears atomically, once it is complete. Throws UsageError if the file already exists.
void back_up(Database& site, const Path& file);

/// Copies a consistent snapshot of the site into `empty`, preserving all ids. Throws UsageError if
/// `empty` already holds data.
void copy_site(Database& site, Database& empty);

}  // namespace arbitro::db
