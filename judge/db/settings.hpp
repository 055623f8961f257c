// Stores single values that concern the whole site.
#pragma once

#include <optional>
#include <string>

#include "db/database.hpp"

namespace arbitro::db {

std::optional<std::string> read_setting(Database& database, const std::string& name);

/// Stores the setting, or removes it if `value` is nullopt.
void write_setting(Database& database, const std::string& name,
                   const std::optional<std::string>& value);

}  // namespace arbitro::db
