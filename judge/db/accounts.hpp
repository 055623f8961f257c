// Stores users and their credentials. Passwords are stored as Argon2id hashes, and session secrets
// and tokens as digests.
#pragma once

#include "base/errors.hpp"
#include "base/instant.hpp"
#include "contest/user.hpp"
#include "db/database.hpp"

namespace arbitro::db {

constexpr Milliseconds session_lifetime = std::chrono::days(14);

/// Returns a random password that is easy to read from paper.
std::string new_password();

/// Returns a random secret that is safe to put in a cookie or an HTTP header.
std::string new_secret();

struct NameTaken : UsageError {
  using UsageError::UsageError;
};

/// Adds all the users, or none of them. Throws NameTaken if a name is in use, and UsageError if a
/// name or password is invalid.
std::vector<contest::User> add_users(Database& database,
                                     const std::vector<contest::NewUser>& users);

std::vector<contest::User> all_users(Database& database);
std::optional<contest::User> find_user(Database& database, contest::Id user);
/// Finds a user by login name. The match is case-insensitive.
std::optional<contest::User> find_user(Database& database, const std::string& name);

/// Changes the password, ends the user's sessions and revokes their tokens. Throws UsageError if
/// the password is invalid.
void set_password(Database& database, contest::Id user, const std::string& password);
void set_suspended(Database& database, contest::Id user, bool suspended);

// Every user_by_*() function returns nullopt for a suspended user.

/// Returns the user if the name and password match. An unknown name takes as long to reject as a
/// wrong password, so timing does not reveal which names exist.
std::optional<contest::User> user_by_password(Database& database, const std::string& name,
                                              const std::string& password);

/// Returns a value that changes whenever the named user's password does. Read it before checking a
/// password, and pass it to open_session().
std::string password_stamp(Database& database, const std::string& name);

/// Starts a session and returns its secret. A user can have at most 20 sessions and 20 tokens;
/// beyond that, the oldest is deleted. Throws UsageError if a `stamp` is given and the password has
/// changed since, so that a login in progress cannot outlive a change of password.
std::string open_session(Database& database, contest::Id user, const std::string& stamp = "");
std::optional<contest::User> user_by_session(Database& database, const std::string& secret);
void close_session(Database& database, const std::string& secret);

/// Makes a token. Throws UsageError if the `session` that asks for it is given and has ended.
std::string issue_token(Database& database, contest::Id user, const std::string& session = "");
std::optional<contest::User> user_by_token(Database& database, const std::string& token);
std::size_t count_tokens(Database& database, contest::Id user);
void revoke_tokens(Database& database, contest::Id user);

}  // namespace arbitro::db
