#pragma once

#include "db/accounts.hpp"

namespace arbitro::db {

struct Enrolment {
  std::vector<contest::NewUser> added;  ///< The new users, with their passwords.
  /// The listed names that already had accounts. Those accounts are left unchanged.
  std::vector<std::string> known;
};

/// Adds the `listed` users who have no account yet. Users listed without a password get a random
/// one.
inline Enrolment enrol(Database& database, const std::vector<contest::NewUser>& listed) {
  Enrolment enrolment;
  for (contest::NewUser user : listed) {
    if (find_user(database, user.name)) {
      enrolment.known.push_back(user.name);
      continue;
    }
    if (user.password.empty()) user.password = new_password();
    enrolment.added.push_back(std::move(user));
  }
  add_users(database, enrolment.added);
  return enrolment;
}

}  // namespace arbitro::db
