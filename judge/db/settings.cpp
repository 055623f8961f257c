#include "db/settings.hpp"

#include "db/sql.hpp"

namespace arbitro::db {

std::optional<std::string> read_setting(Database& database, const std::string& name) {
  const auto row = sql::read_row(database, "SELECT value FROM settings WHERE name = $1", {name});
  if (!row) return std::nullopt;
  return row->front().bytes;
}

void write_setting(Database& database, const std::string& name,
                   const std::optional<std::string>& value) {
  sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
    if (value) {
      link.run(
          "INSERT INTO settings (name, value) VALUES ($1, $2) "
          "ON CONFLICT (name) DO UPDATE SET value = excluded.value",
          {name, *value});
    } else {
      link.run("DELETE FROM settings WHERE name = $1", {name});
    }
    link.announce({Change::Kind::settings});
  });
}

}  // namespace arbitro::db
