#include "db/accounts.hpp"

#include <set>

#include <fmt/format.h>

#include "base/os/parallel.hpp"
#include "base/text/folding.hpp"
#include "contest/setting_texts.hpp"
#include "db/events.hpp"
#include "db/rows.hpp"
#include "db/secrets.hpp"

namespace arbitro::db {
namespace {

using sql::Connection;
using sql::Mode;

std::string select_users(std::string_view rest) {
  return fmt::format("SELECT {}, id_number, email FROM users WHERE is_deleted = 0 {}",
                     sql::user_columns, rest);
}

contest::Contact contact_from(const sql::Row& row) {
  return {row[sql::user_column_count].bytes, row[sql::user_column_count + 1].bytes};
}

void require_valid_names(const contest::NewUser& user) {
  contest::refuse_if(contest::objection_to_name(user.name));
  contest::refuse_if(contest::objection_to_display_name(user.display_name));
  contest::refuse_if(contest::objection_to_contact(user.contact));
}

/// The user `except` may already have one of the names.
void require_free_names(Connection& link, const std::vector<contest::NewUser>& users,
                        contest::Id except = 0) {
  std::set<std::string> seen;
  for (const contest::NewUser& user : users) {
    const std::string key = case_folded(user.name);
    if (!seen.insert(key).second ||
        link.row("SELECT id FROM users WHERE folded_name = $1 AND id <> $2", {key, except})) {
      throw NameTaken(fmt::format("the name '{}' is taken", user.name));
    }
  }
}

const std::string& shown_name(const contest::NewUser& user) {
  return user.display_name.empty() ? user.name : user.display_name;
}

contest::User insert_user(Connection& link, const contest::NewUser& user, const std::string& hash,
                          contest::Id actor) {
  const contest::Id id = link.number(
      "INSERT INTO users (name, folded_name, display_name, password_hash, is_admin, id_number, "
      "email) VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id",
      {user.name, case_folded(user.name), shown_name(user), hash, user.is_admin,
       user.contact.id_number, user.contact.email});
  sql::record(link, {contest::action::user_added, actor == the_new_user ? id : actor, 0, id});
  link.announce({Change::Kind::user, id});
  return {id, user.name, shown_name(user), user.is_admin};
}

/// Returns the hashes of the added users' passwords, followed by those of the new passwords.
std::vector<std::string> hashes_for(const AccountBatch& batch) {
  std::vector<std::string> texts;
  texts.reserve(batch.added.size() + batch.passwords.size());
  for (const contest::NewUser& user : batch.added) texts.push_back(user.password);
  for (const auto& [user, password] : batch.passwords) texts.push_back(password);
  for (const std::string& password : texts)
    contest::refuse_if(contest::objection_to_password(password));
  parallel_for(texts.size(), processor_count(),
               [&](std::size_t index) { texts[index] = sql::hash_password(texts[index]); });
  return texts;
}

contest::SettingTexts name_texts(const std::string& name, const std::string& display_name,
                                 const contest::Contact& contact) {
  return {{"username", name},
          {"name", display_name},
          {"id", contact.id_number},
          {"email", contact.email}};
}

}  // namespace

std::string new_password() { return sql::random_text("abcdefghjkmnpqrstuvwxyz23456789", 12); }

std::vector<contest::User> save_accounts(Database& database, const AccountBatch& batch) {
  for (const contest::NewUser& user : batch.added) require_valid_names(user);
  // Hashing the passwords of a whole class takes seconds, so check for taken names first. The
  // transaction that inserts the users checks again.
  sql::transact(database, Mode::read,
                [&](Connection& link) { require_free_names(link, batch.added); });
  const std::vector<std::string> hashes = hashes_for(batch);

  return sql::transact(database, Mode::durable, [&](Connection& link) {
    link.run("{one_at_a_time}", {int{sql::users_lock}});
    if (batch.receipt) sql::save_receipt(link, *batch.receipt);
    require_free_names(link, batch.added);
    auto hash = hashes.begin();
    std::vector<contest::User> added;
    added.reserve(batch.added.size());
    for (const contest::NewUser& user : batch.added)
      added.push_back(insert_user(link, user, *hash++, batch.actor));
    for (const auto& [user, password] : batch.passwords) {
      sql::lock_user(link, user);
      link.run("UPDATE users SET password_hash = $2 WHERE id = $1", {user, *hash++});
      sql::end_credentials(link, user);
      sql::record(link, {contest::action::password_changed, batch.actor, 0, user});
    }
    return added;
  });
}

std::vector<contest::User> list_users(Database& database, std::size_t first, std::size_t most) {
  std::vector<contest::User> users;
  for (const sql::Row& row :
       sql::read_rows(database, select_users("AND team_in = 0 ORDER BY id LIMIT $1 OFFSET $2"),
                      {sql::at_most(most), first}))
    users.push_back(sql::user_from(row));
  return users;
}

std::size_t count_users(Database& database) {
  // None of these counts has to read the users' rows.
  return sql::read_row(database,
                       "SELECT (SELECT COUNT(*) FROM users) - "
                       "(SELECT COUNT(*) FROM users WHERE is_deleted = 1) - "
                       "(SELECT COUNT(*) FROM users WHERE team_in > 0)",
                       {})
      ->front()
      .count();
}

bool has_admin(Database& database) {
  return sql::read_row(database, select_users("AND is_admin = 1 LIMIT 1"), {}).has_value();
}

void visit_users(Database& database,
                 const std::function<void(contest::User&, const contest::Contact&)>& visit) {
  sql::transact(database, Mode::read, [&](Connection& link) {
    link.stream(select_users("AND team_in = 0 ORDER BY id"), 1000, [&](sql::Row& row) {
      contest::User user = sql::user_from(row);
      visit(user, contact_from(row));
    });
  });
}

std::optional<contest::User> find_user(Database& database, contest::Id user) {
  return sql::user_from(sql::read_row(database, select_users("AND id = $1"), {user}));
}

std::optional<contest::User> find_user(Database& database, const std::string& name) {
  return sql::user_from(sql::read_row(
      database, select_users("AND folded_name = $1 AND team_in = 0"), {case_folded(name)}));
}

contest::Contact contact_of(Database& database, contest::Id user) {
  const auto row = sql::read_row(database, select_users("AND id = $1"), {user});
  return row ? contact_from(*row) : contest::Contact();
}

void rename_user(Database& database, contest::Id user, const contest::NewUser& wanted,
                 contest::Id actor) {
  require_valid_names(wanted);
  const std::string folded = case_folded(wanted.name);
  sql::transact(database, Mode::durable, [&](Connection& link) {
    link.run("{one_at_a_time}", {int{sql::users_lock}});
    const contest::User old = sql::lock_user(link, user);
    const contest::Contact contact =
        contact_from(link.rows(select_users("AND id = $1"), {user}).at(0));
    const auto details =
        contest::differences(name_texts(old.name, old.display_name, contact),
                             name_texts(wanted.name, shown_name(wanted), wanted.contact));
    if (details.empty()) return;
    require_free_names(link, {wanted}, user);
    link.run(
        "UPDATE users SET name = $2, folded_name = $3, display_name = $4, id_number = $5, "
        "email = $6 WHERE id = $1",
        {user, wanted.name, folded, shown_name(wanted), wanted.contact.id_number,
         wanted.contact.email});
    sql::record(link, {contest::action::user_changed, actor, 0, user, details});
    link.announce({Change::Kind::user, user});
  });
}

void set_suspended(Database& database, contest::Id user, bool suspended, contest::Id actor) {
  const std::vector<std::string> details{fmt::format("suspended: {} → {}", !suspended, suspended)};
  sql::transact(database, Mode::durable, [&](Connection& link) {
    if (sql::lock_user(link, user).is_suspended == suspended) return;
    link.run("UPDATE users SET is_suspended = $2 WHERE id = $1", {user, suspended});
    sql::record(link, {contest::action::user_changed, actor, 0, user, details});
    link.announce({Change::Kind::user, user});
  });
}

}  // namespace arbitro::db
