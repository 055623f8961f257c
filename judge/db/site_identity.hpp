#pragma once

#include <string>

#include "db/database.hpp"

namespace arbitro::db {

/// Returns a short random name that tells this site from others. It is made on the first call, and
/// is then the same for every process that uses the database. It is no secret.
std::string site_identity(Database& database);

}  // namespace arbitro::db
