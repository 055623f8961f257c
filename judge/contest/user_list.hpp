// Reads and writes lists of users as CSV, for creating accounts in bulk.
#pragma once

#include "base/text/legacy_encoding.hpp"
#include "contest/user.hpp"
#include "people/spreadsheet.hpp"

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

// Lists of teams name their members as lists of users do, with the functions below.

people::Heading user_heading(std::string_view text);

/// Returns what the row says of a user, and fills in nothing that is missing.
NewUser listed_user(const people::Spreadsheet& sheet, const CsvRow& row);

/// Returns whether a row's text is empty, or is a separator such as "-----".
bool is_filler(std::string_view text);

/// Checks a password from the list. These passwords are handed out on paper, so every character
/// must also be printable.
std::optional<std::string> objection_to_listed_password(const std::string& password);

/// Derives a login name from a full name: "Jane Doe" gives "jane.doe". The result is short enough
/// for a number to be appended.
std::string user_name_from(const std::string& full_name);

}  // namespace arbitro::contest
