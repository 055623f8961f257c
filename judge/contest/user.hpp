// The people on a site.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::contest {

/// Of a row in the database; from 1.
using Id = std::int64_t;

struct User {
  Id id = 0;
  std::string name;          ///< To log in with. Two names differ in more than case.
  std::string display_name;  ///< Any text; never empty.
  bool is_admin = false;
  bool is_suspended = false;  ///< Cannot log in or use a token, and is not in the standings.
};

struct NewUser {
  std::string name;
  std::string display_name;  ///< Empty: the name.
  std::string password;
  bool is_admin = false;
};

constexpr std::size_t longest_user_name = 64;

/// Whether all of it is UTF-8 that shows as text on one line.
bool shows_as_text(std::string_view text);

// Each gives a sentence for the user, or nothing if there is no objection.

/// 1 to 64 bytes of UTF-8 that show as text, with no blank at either end.
std::optional<std::string> objection_to_name(std::string_view name);
/// The same, but from 0 to 200 bytes.
std::optional<std::string> objection_to_display_name(std::string_view name);
/// 8 to 256 bytes.
std::optional<std::string> objection_to_password(std::string_view password);

}  // namespace arbitro::contest
