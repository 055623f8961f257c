// Users and their secrets. Passwords are kept as Argon2id hashes; sessions and tokens as digests.
#pragma once

#include "base/errors.hpp"
#include "base/instant.hpp"
#include "contest/user.hpp"
#include "db/database.hpp"

namespace arbitro::db {

constexpr Milliseconds session_lifetime = std::chrono::days(14);

/// Random, and easy to read from paper.
std::string new_password();

/// Random, and safe in a cookie or a header.
std::string new_secret();

struct NameTaken : UsageError {
  using UsageError::UsageError;
};

/// All or none. Throws NameTaken, or UsageError for a name or a password that is not allowed.
std::vector<contest::User> add_users(Database& database,
                                     const std::vector<contest::NewUser>& users);

std::vector<contest::User> all_users(Database& database);
std::optional<contest::User> find_user(Database& database, contest::Id user);
/// In any case.
std::optional<contest::User> find_user(Database& database, const std::string& name);

/// Ends the user's sessions. Throws UsageError for a password that is not allowed.
void set_password(Database& database, contest::Id user, const std::string& password);
void set_suspended(Database& database, contest::Id user, bool suspended);

// Each user_by_ gives nothing for a suspended user.

/// Takes as long for an unknown name as for a wrong password.
std::optional<contest::User> user_by_password(Database& database, const std::string& name,
                                              const std::string& password);

/// Returns the secret. A user keeps at most 20 sessions and 20 tokens; the oldest give way.
std::string open_session(Database& database, contest::Id user);
std::optional<contest::User> user_by_session(Database& database, const std::string& secret);
void close_session(Database& database, const std::string& secret);

std::string issue_token(Database& database, contest::Id user);
std::optional<contest::User> user_by_token(Database& database, const std::string& token);
std::size_t count_tokens(Database& database, contest::Id user);
void revoke_tokens(Database& database, contest::Id user);

}  // namespace arbitro::db
