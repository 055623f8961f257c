// Users in a spreadsheet.
#pragma once

#include "contest/user.hpp"

namespace arbitro::contest {

constexpr std::size_t most_users_in_a_list = 2000;

/// Reads a list however a spreadsheet saved it. A password that it does not give is left empty, and
/// a missing user name is made from the full name. Nobody becomes an admin. `file` is for errors.
/// Throws PackageError with every mistake, each with its line.
std::vector<NewUser> parse_user_list(const Path& file, std::string_view bytes);

/// The columns username, name and password, for a spreadsheet. parse_user_list() reads it back.
std::string to_csv(const std::vector<NewUser>& users);

}  // namespace arbitro::contest
