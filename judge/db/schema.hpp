// The tables, and how a database of an earlier release comes to have them.
#pragma once

#include "db/sql.hpp"

namespace arbitro::db::sql {

/// Statements, each of which ends with ';'. A released one never changes: add another.
using Migration = std::string_view;

/// A schema's version is the number of these that it has had.
std::vector<Migration> migrations();

/// Applies those that are lacking, all or none. Throws UsageError, and writes nothing, if the
/// database has had more, is another program's, or is empty and must not be.
void migrate(Backend& backend, std::span<const Migration> all, Database::IfAbsent if_absent);

struct Table {
  std::string_view name;
  bool numbers_itself = false;
};

/// All that make up a site. Each comes after those that it refers to.
std::vector<Table> site_tables();

}  // namespace arbitro::db::sql
