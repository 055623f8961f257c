#include "db/site_identity.hpp"

#include "base/digest.hpp"
#include "db/credentials.hpp"
#include "db/settings.hpp"
#include "db/sql.hpp"

namespace arbitro::db {

std::string site_identity(Database& database) {
  const std::string setting = "site_identity";
  if (const auto stored = read_setting(database, setting)) return *stored;
  const std::string candidate = digest_of(new_secret()).substr(0, 12);
  // If several servers start at once, the first one's name is kept.
  sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
    link.run("INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT (name) DO NOTHING",
             {setting, candidate});
  });
  return read_setting(database, setting).value();
}

}  // namespace arbitro::db
