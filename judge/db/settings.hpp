// Stores the settings that admins can change while a site is running.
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
