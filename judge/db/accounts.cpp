#include "db/accounts.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/digest.hpp"
#include "base/os/parallel.hpp"
#include "base/text/encoding.hpp"
#include "base/text/folding.hpp"
#include "base/text/text.hpp"
#include "db/secrets.hpp"
#include "db/sql.hpp"

namespace arbitro::db {
namespace {

using sql::Connection;
using sql::Mode;

constexpr int most_secrets = 20;

enum SecretKind { session_secret = 0, token_secret = 1 };

std::string select_users(std::string_view rest) {
  return fmt::format(
      "SELECT users.id, name, display_name, is_admin, is_suspended, password_hash FROM users {}",
      rest);
}

contest::User user_from(const sql::Row& row) {
  return {row[0].number, row[1].bytes, row[2].bytes, row[3].flag(), row[4].flag()};
}

std::optional<contest::User> user_from(const std::optional<sql::Row>& row) {
  if (!row) return std::nullopt;
  return user_from(*row);
}

std::optional<sql::Row> row_named(Database& database, const std::string& name) {
  return sql::read_row(database, select_users("WHERE folded_name = $1"), {case_folded(name)});
}

void refuse_if(const std::optional<std::string>& objection) {
  if (objection) throw UsageError(*objection);
}

void require_free_names(Connection& link, const std::vector<contest::NewUser>& users) {
  std::set<std::string> seen;
  for (const contest::NewUser& user : users) {
    const std::string key = case_folded(user.name);
    if (!seen.insert(key).second ||
        link.row("SELECT id FROM users WHERE folded_name = $1", {key})) {
      throw NameTaken(fmt::format("the name '{}' is taken", user.name));
    }
  }
}

contest::User insert_user(Connection& link, const contest::NewUser& user, const std::string& hash) {
  const std::string& shown = user.display_name.empty() ? user.name : user.display_name;
  const contest::Id id = link.number(
      "INSERT INTO users (name, folded_name, display_name, password_hash, is_admin) "
      "VALUES ($1, $2, $3, $4, $5) RETURNING id",
      {user.name, case_folded(user.name), shown, hash, user.is_admin});
  return {id, user.name, shown, user.is_admin};
}

void lock_user(Connection& link, contest::Id user) {
  if (!link.row("SELECT id FROM users WHERE id = $1 {lock}", {user})) {
    throw UsageError(fmt::format("there is no user {}", user));
  }
}

/// Stores a new secret. If `credential` is not empty, the query `find_credential` must find it
/// while the user's row is locked.
std::string add_secret(Database& database, contest::Id user, SecretKind kind, Instant expires,
                       const std::string& find_credential, const std::string& credential) {
  std::string secret = new_secret();
  sql::transact(database, Mode::durable, [&](Connection& link) {
    lock_user(link, user);
    if (!credential.empty() && !link.row(find_credential, {user, credential}))
      throw UsageError("Your login has just ended, or your password has changed. Log in again.");
    link.run("INSERT INTO secrets (digest, user_id, is_token, expires) VALUES ($1, $2, $3, $4)",
             {digest_of(secret), user, int{kind}, expires});
    const auto ended = link.rows(
        "DELETE FROM secrets WHERE user_id = $1 AND is_token = $2 AND id <= "
        "(SELECT id FROM secrets WHERE user_id = $1 AND is_token = $2 "
        " ORDER BY id DESC LIMIT 1 OFFSET $3) RETURNING id",
        {user, int{kind}, most_secrets});
    if (!ended.empty()) link.announce({Change::Kind::access, user});
  });
  return secret;
}

std::optional<contest::User> user_by_secret(Database& database, SecretKind kind,
                                            const std::string& secret) {
  return user_from(
      sql::read_row(database,
                    select_users("JOIN secrets ON user_id = users.id WHERE digest = $1 "
                                 "AND is_token = $2 AND expires > $3 AND is_suspended = 0"),
                    {digest_of(secret), int{kind}, now()}));
}

void end_secrets(Connection& link, contest::Id user, SecretKind kind) {
  link.run("DELETE FROM secrets WHERE user_id = $1 AND is_token = $2", {user, int{kind}});
  link.announce({Change::Kind::access, user});
}

}  // namespace

std::string new_password() { return sql::random_text("abcdefghjkmnpqrstuvwxyz23456789", 12); }

std::string new_secret() {
  return sql::random_text("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", 43);
}

std::vector<contest::User> add_users(Database& database,
                                     const std::vector<contest::NewUser>& users) {
  if (users.empty()) return {};
  for (const contest::NewUser& user : users) {
    refuse_if(contest::objection_to_name(user.name));
    refuse_if(contest::objection_to_display_name(user.display_name));
    refuse_if(contest::objection_to_password(user.password));
  }
  // Hashing the passwords of a whole class takes seconds, so check for taken names first. The
  // transaction that inserts the users checks again.
  sql::transact(database, Mode::read, [&](Connection& link) { require_free_names(link, users); });
  std::vector<std::string> hashes(users.size());
  parallel_for(users.size(), processor_count(), [&](std::size_t index) {
    hashes[index] = sql::hash_password(users[index].password);
  });

  return sql::transact(database, Mode::durable, [&](Connection& link) {
    link.run("{one_at_a_time}", {int{sql::users_lock}});
    require_free_names(link, users);
    std::vector<contest::User> added;
    added.reserve(users.size());
    for (const contest::NewUser& user : users)
      added.push_back(insert_user(link, user, hashes[added.size()]));
    link.announce({Change::Kind::user, added.size() == 1 ? added.front().id : 0});
    return added;
  });
}

std::vector<contest::User> all_users(Database& database) {
  std::vector<contest::User> users;
  for (const sql::Row& row : sql::read_rows(database, select_users("ORDER BY id"), {})) {
    users.push_back(user_from(row));
  }
  return users;
}

std::optional<contest::User> find_user(Database& database, contest::Id user) {
  return user_from(sql::read_row(database, select_users("WHERE id = $1"), {user}));
}

std::optional<contest::User> find_user(Database& database, const std::string& name) {
  return user_from(row_named(database, name));
}

void set_password(Database& database, contest::Id user, const std::string& password) {
  refuse_if(contest::objection_to_password(password));
  const std::string hash = sql::hash_password(password);
  sql::transact(database, Mode::durable, [&](Connection& link) {
    lock_user(link, user);
    link.run("UPDATE users SET password_hash = $2 WHERE id = $1", {user, hash});
    for (const SecretKind kind : {session_secret, token_secret}) end_secrets(link, user, kind);
  });
}

void set_suspended(Database& database, contest::Id user, bool suspended) {
  sql::transact(database, Mode::durable, [&](Connection& link) {
    link.run("UPDATE users SET is_suspended = $2 WHERE id = $1", {user, suspended});
    link.announce({Change::Kind::user, user});
  });
}

std::optional<contest::User> user_by_password(Database& database, const std::string& name,
                                              const std::string& password) {
  const std::optional<sql::Row> row = row_named(database, name);
  if (!sql::password_matches(row ? row->back().bytes : "", password)) return std::nullopt;
  std::optional<contest::User> user = user_from(row);
  if (user->is_suspended) return std::nullopt;
  return user;
}

std::string password_stamp(Database& database, const std::string& name) {
  const std::optional<sql::Row> row = row_named(database, name);
  return row ? row->back().bytes : "";
}

std::string open_session(Database& database, contest::Id user, const std::string& stamp) {
  return add_secret(database, user, session_secret, now() + session_lifetime,
                    "SELECT id FROM users WHERE id = $1 AND password_hash = $2", stamp);
}

std::optional<contest::User> user_by_session(Database& database, const std::string& secret) {
  return user_by_secret(database, session_secret, secret);
}

void close_session(Database& database, const std::string& secret) {
  sql::transact(database, Mode::durable, [&](Connection& link) {
    const contest::Id user =
        link.number("DELETE FROM secrets WHERE digest = $1 AND is_token = $2 RETURNING user_id",
                    {digest_of(secret), int{session_secret}});
    if (user != 0) link.announce({Change::Kind::access, user});
  });
}

std::string issue_token(Database& database, contest::Id user, const std::string& session) {
  return add_secret(database, user, token_secret, Instant::max(),
                    "SELECT id FROM secrets WHERE user_id = $1 AND digest = $2",
                    session.empty() ? "" : digest_of(session));
}

std::optional<contest::User> user_by_token(Database& database, const std::string& token) {
  return user_by_secret(database, token_secret, token);
}

std::size_t count_tokens(Database& database, contest::Id user) {
  return sql::read_rows(database, "SELECT id FROM secrets WHERE user_id = $1 AND is_token = $2",
                        {user, int{token_secret}})
      .size();
}

void revoke_tokens(Database& database, contest::Id user) {
  sql::transact(database, Mode::durable,
                [&](Connection& link) { end_secrets(link, user, token_secret); });
}

}  // namespace arbitro::db
