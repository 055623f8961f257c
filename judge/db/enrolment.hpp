#pragma once

#include "db/accounts.hpp"

namespace arbitro::db {

struct Enrolment {
  std::vector<contest::NewUser> added;  ///< Each with its password.
  std::vector<std::string> known;  ///< The names that were taken; those users stay as they are.
};

/// Adds the users of a list who are not there yet, with a random password where it gives none.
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
