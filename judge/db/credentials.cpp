#include "db/credentials.hpp"

#include <fmt/format.h>

#include "base/digest.hpp"
#include "base/text/folding.hpp"
#include "base/text/translatable.hpp"
#include "db/rows.hpp"
#include "db/secrets.hpp"

namespace arbitro::db {
namespace {

using sql::Connection;
using sql::Mode;

enum SecretKind { session_secret = 0, token_secret = 1 };

/// Returns the user's columns, followed by the hash of their password.
std::optional<sql::Row> row_named(Database& database, const std::string& name) {
  return sql::read_row(
      database,
      fmt::format("SELECT {}, password_hash FROM users WHERE folded_name = $1 AND is_deleted = 0 "
                  "AND team_in = 0",
                  sql::user_columns),
      {case_folded(name)});
}

/// Throws unless the query `find` finds the credential. The user's row must be locked.
void require_credential(Connection& link, const char* find, contest::Id user,
                        const std::string& credential) {
  if (link.row(find, {user, credential})) return;
  throw UsageError(
      translatable("Your login has just ended, or your password has changed. Log in again."));
}

void insert_secret(Connection& link, contest::Id user, SecretKind kind, const std::string& secret,
                   const std::string& label) {
  const std::string digest = digest_of(secret);
  const Instant expires = kind == token_secret ? Instant::max() : now() + session_lifetime;
  link.run(
      "INSERT INTO secrets (digest, user_id, is_token, expires, label, made) "
      "VALUES ($1, $2, $3, $4, $5, {now})",
      {digest, user, int{kind}, expires, label});
  const auto ended = link.rows(
      "DELETE FROM secrets WHERE user_id = $1 AND is_token = $2 AND id <= "
      "(SELECT id FROM secrets WHERE user_id = $1 AND is_token = $2 "
      " ORDER BY id DESC LIMIT 1 OFFSET $3) RETURNING id",
      {user, int{kind}, most_secrets});
  if (!ended.empty()) link.announce({Change::Kind::access, user});
}

std::optional<contest::User> user_by_secret(Database& database, SecretKind kind,
                                            const std::string& secret) {
  return sql::user_from(sql::read_row(
      database,
      fmt::format("SELECT {} FROM users JOIN secrets ON user_id = users.id WHERE "
                  "digest = $1 AND is_token = $2 AND expires > $3 AND is_suspended = 0",
                  sql::user_columns),
      {digest_of(secret), int{kind}, now()}));
}

}  // namespace

std::string new_secret() {
  return sql::random_text("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", 43);
}

std::optional<contest::User> user_by_password(Database& database, const std::string& name,
                                              const std::string& password) {
  const std::optional<sql::Row> row = row_named(database, name);
  if (!sql::password_matches(row ? row->back().bytes : "", password)) return std::nullopt;
  std::optional<contest::User> user = sql::user_from(row);
  if (user->is_suspended) return std::nullopt;
  return user;
}

std::string password_stamp(Database& database, const std::string& name) {
  const std::optional<sql::Row> row = row_named(database, name);
  return row ? row->back().bytes : "";
}

std::string open_session(Database& database, contest::Id user, const std::string& stamp) {
  std::string secret = new_secret();
  sql::transact(database, Mode::durable, [&](Connection& link) {
    sql::lock_user(link, user);
    if (!stamp.empty())
      require_credential(link, "SELECT id FROM users WHERE id = $1 AND password_hash = $2", user,
                         stamp);
    insert_secret(link, user, session_secret, secret, "");
  });
  return secret;
}

std::string open_linked_session(Database& database, const ExternalId& id) {
  std::string secret = new_secret();
  sql::transact(database, Mode::durable, [&](Connection& link) {
    const auto linked_user = [&] {
      return link.number("SELECT user_id FROM identities WHERE issuer = $1 AND subject = $2",
                         {id.issuer, id.subject});
    };
    // A removal holds the user's lock, so the link is read again under that lock.
    const contest::Id user = linked_user();
    if (user != 0) sql::lock_user(link, user);
    if (user == 0 || linked_user() != user)
      throw UsageError(translatable("Your account has just been changed. Log in again."));
    insert_secret(link, user, session_secret, secret, "");
  });
  return secret;
}

std::optional<contest::User> user_by_session(Database& database, const std::string& secret) {
  return user_by_secret(database, session_secret, secret);
}

void close_session(Database& database, const std::string& secret) {
  const std::string digest = digest_of(secret);
  sql::transact(database, Mode::durable, [&](Connection& link) {
    const contest::Id user =
        link.number("DELETE FROM secrets WHERE digest = $1 AND is_token = $2 RETURNING user_id",
                    {digest, int{session_secret}});
    link.run("DELETE FROM receipts WHERE session = $1", {digest});
    if (user != 0) link.announce({Change::Kind::access, user});
  });
}

std::string issue_token(Database& database, contest::Id user, const std::string& label,
                        std::optional<Receipt> receipt) {
  std::string token = new_secret();
  if (receipt) receipt->content = {token};
  sql::transact(database, Mode::durable, [&](Connection& link) {
    sql::lock_user(link, user);
    if (receipt) {
      require_credential(link, "SELECT id FROM secrets WHERE user_id = $1 AND digest = $2", user,
                         digest_of(receipt->session));
      sql::save_receipt(link, *receipt);
    }
    insert_secret(link, user, token_secret, token, label);
  });
  return token;
}

std::optional<contest::User> user_by_token(Database& database, const std::string& token) {
  return user_by_secret(database, token_secret, token);
}

std::vector<Token> list_tokens(Database& database, contest::Id user) {
  std::vector<Token> tokens;
  for (const sql::Row& row : sql::read_rows(database,
                                            "SELECT digest, label, made FROM secrets WHERE user_id "
                                            "= $1 AND is_token = $2 ORDER BY id",
                                            {user, int{token_secret}}))
    tokens.push_back({row[0].bytes, row[1].bytes, row[2].optional_instant()});
  return tokens;
}

void revoke_tokens(Database& database, contest::Id user, const std::string& digest) {
  sql::transact(database, Mode::durable, [&](Connection& link) {
    link.run("DELETE FROM secrets WHERE user_id = $1 AND is_token = $2 AND $3 IN ({empty}, digest)",
             {user, int{token_secret}, digest});
    link.announce({Change::Kind::access, user});
  });
}

}  // namespace arbitro::db
