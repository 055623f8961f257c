#pragma once

#include "db/accounts.hpp"

namespace arbitro::service {

/// What importing a list of users would do.
struct UserImport {
  std::vector<contest::NewUser> added;  ///< Those who were listed without a password have one now.
  std::vector<contest::User> known;     ///< The accounts that already have one of the names.
};

/// Returns the list with the present user name of everybody whose id an account already has. Throws
/// UsageError if a row has the user name of one person and the id of another.
std::vector<contest::NewUser> identified(db::Database& database,
                                         std::vector<contest::NewUser> listed);

UserImport plan_import(db::Database& database, std::vector<contest::NewUser> listed);

}  // namespace arbitro::service
