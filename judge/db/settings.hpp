// What admins change while a site runs.
#pragma once

#include <optional>
#include <string>

#include "db/database.hpp"

namespace arbitro::db {

std::optional<std::string> read_setting(Database& database, const std::string& name);

/// With no value, removes it.
void write_setting(Database& database, const std::string& name,
                   const std::optional<std::string>& value);

}  // namespace arbitro::db
