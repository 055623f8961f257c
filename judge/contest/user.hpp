// A site's user accounts, and the rules for their names and passwords.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::contest {

/// The id of a database row. Ids start at 1.
using Id = std::int64_t;

struct User {
  Id id = 0;
  std::string name;          ///< The login name. It is unique, compared case-insensitively.
  std::string display_name;  ///< Any text; never empty.
  bool is_admin = false;
  /// A suspended user cannot log in or use a token, and is left out of the standings.
  bool is_suspended = false;
  bool is_team = false;  ///< See team.hpp.

  bool operator==(const User&) const = default;
};

/// How an institution knows a user. This is kept apart from User, which public pages are made of.
struct Contact {
  std::string id_number;
  std::string email;
};

struct NewUser {
  std::string name;
  std::string display_name;  ///< If empty, `name` is used.
  std::string password;
  bool is_admin = false;
  Contact contact;
};

constexpr std::size_t longest_user_name = 64;

/// Returns whether `text` is valid, printable UTF-8 with no tabs or line breaks.
bool shows_as_text(std::string_view text);

/// Throws the objection as a UsageError, if there is one.
void refuse_if(const std::optional<std::string>& objection);

// Each function below returns an error message for the user, or nullopt if the value is valid.

/// Checks that a login name is 1 to 64 bytes of printable UTF-8, with no whitespace at either end.
std::optional<std::string> objection_to_name(std::string_view name);
/// Checks that a display name is 0 to 200 bytes of printable UTF-8, with no whitespace at either
/// end.
std::optional<std::string> objection_to_display_name(std::string_view name);
/// Checks that the id and the e-mail address are each up to 200 bytes of printable UTF-8.
std::optional<std::string> objection_to_contact(const Contact& contact);

/// Checks that a password is 8 to 256 bytes long.
std::optional<std::string> objection_to_password(std::string_view password);

}  // namespace arbitro::contest
