// Defines the database's tables, and migrates databases made by earlier releases.
#pragma once

#include "db/sql.hpp"

namespace arbitro::db::sql {

/// A list of SQL statements, each ending with ';'. Never edit a released migration: add a new one.
using Migration = std::string_view;

/// Returns all migrations, in order. A database's schema version is the number of these that have
/// been applied to it.
std::vector<Migration> migrations();

/// Applies the missing migrations in one transaction. Throws UsageError, without writing anything,
/// if the database has a newer schema, belongs to another program, or is empty while `if_absent` is
/// `refuse`.
void migrate(Backend& backend, std::span<const Migration> all, Database::IfAbsent if_absent);

struct Table {
  std::string_view name;
  bool numbers_itself = false;
};

/// Returns all the tables that hold a site's data. Each comes after the tables that it references.
std::vector<Table> site_tables();

}  // namespace arbitro::db::sql
