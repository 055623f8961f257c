// Stores users' accounts. Passwords are stored as Argon2id hashes. An `actor` is the user who makes
// a change, for the audit log.
#pragma once

#include <functional>
#include <map>

#include "contest/event.hpp"
#include "db/database.hpp"
#include "db/receipts.hpp"

namespace arbitro::db {

/// Returns a random password that is easy to read from paper.
std::string new_password();

struct NameTaken : UsageError {
  using UsageError::UsageError;
};

/// The actor of a user who registers, and so has no id yet.
constexpr contest::Id the_new_user = -1;

struct AccountBatch {
  std::vector<contest::NewUser> added;
  /// New passwords, by user. They end those users' sessions, and revoke their tokens.
  std::map<contest::Id, std::string> passwords;
  contest::Id actor = contest::command_line;
  std::optional<Receipt> receipt;
};

/// Saves the whole batch or none of it, and returns the added users. Throws NameTaken if a name is
/// in use, and UsageError if a name or password is invalid or the receipt already exists.
std::vector<contest::User> save_accounts(Database& database, const AccountBatch& batch);

inline std::vector<contest::User> add_users(Database& database,
                                            const std::vector<contest::NewUser>& users,
                                            contest::Id actor = contest::command_line) {
  return save_accounts(database, {.added = users, .actor = actor});
}

inline void set_password(Database& database, contest::Id user, const std::string& password,
                         contest::Id actor = contest::command_line) {
  AccountBatch batch{.actor = actor};
  batch.passwords[user] = password;
  save_accounts(database, batch);
}

/// Returns part of the list of users, oldest first.
std::vector<contest::User> list_users(Database& database, std::size_t first = 0,
                                      std::size_t most = SIZE_MAX);
std::size_t count_users(Database& database);
bool has_admin(Database& database);

/// Calls `visit` for each user, oldest first. `visit` must not use the database.
void visit_users(Database& database,
                 const std::function<void(contest::User&, const contest::Contact&)>& visit);

std::optional<contest::User> find_user(Database& database, contest::Id user);

/// Finds a user by login name. The match is case-insensitive.
std::optional<contest::User> find_user(Database& database, const std::string& name);

contest::Contact contact_of(Database& database, contest::Id user);

/// Gives the user the names and the contact of `wanted`. Throws as save_accounts() does.
void rename_user(Database& database, contest::Id user, const contest::NewUser& wanted,
                 contest::Id actor);

void set_suspended(Database& database, contest::Id user, bool suspended,
                   contest::Id actor = contest::command_line);

}  // namespace arbitro::db
