// Reads and writes lists of users as CSV, for creating accounts in bulk.
#pragma once

#include "base/text/legacy_encoding.hpp"
#include "contest/user.hpp"

namespace arbitro::contest {

constexpr std::size_t most_users_in_a_list = 2000;

/// Parses a list of users, in any of the text formats that spreadsheets export. A missing password
/// is left empty, and a missing login name is derived from the full name. No user is made an admin.
/// `file` is used only in error messages. Throws a PackageError that lists the errors with their
/// line numbers.
std::vector<NewUser> parse_user_list(const Path& file, std::string_view bytes,
                                     const LegacyEncoding& encoding = {});

/// Returns CSV with the columns username, name and password, which parse_user_list() can read back.
std::string to_csv(const std::vector<NewUser>& users);

/// Like to_csv(), with the ids and e-mail addresses too, and without a byte order mark.
std::string to_full_csv(const std::vector<NewUser>& users);

}  // namespace arbitro::contest
