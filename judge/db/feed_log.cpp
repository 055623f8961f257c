#include "db/feed_log.hpp"

#include <fmt/core.h>

#include "base/text/base64.hpp"
#include "base/text/text.hpp"
#include "db/credentials.hpp"
#include "db/secrets.hpp"
#include "db/sql.hpp"

namespace arbitro::db {
namespace {

sql::Values key_values(contest::Id contest, const contest::ObjectKey& key) {
  return {contest,
          static_cast<int>(key.type),
          key.id,
          key.audience.kinds,
          key.audience.only_team,
          key.audience.except_team};
}

void amend_entries(sql::Connection& link, contest::Id contest, const contest::FeedObject& object) {
  const std::string same =
      " WHERE contest = $1 AND type = $2 AND id = $3 AND kinds = $4 AND only_team = $5 "
      "AND except_team = $6 AND is_deleted = 0";
  sql::Values values = key_values(contest, object.key);
  if (!object.is_deleted) values.emplace_back(object.json);
  link.run(
      (object.is_deleted ? "DELETE FROM feed_entries" : "UPDATE feed_entries SET content = $7") +
          same,
      values);
}

void append_entry(sql::Connection& link, contest::Id contest, const contest::FeedObject& object,
                  std::int64_t number) {
  sql::Values values = key_values(contest, object.key);
  values.insert(values.end(), {object.json, object.is_deleted, number});
  link.run(
      "INSERT INTO feed_entries (contest, type, id, kinds, only_team, except_team, content, "
      "is_deleted, number) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
      values);
}

contest::FeedObject entry_from(sql::Row& row) {
  contest::Audience audience{row[2].small(), row[3].bytes, row[4].bytes};
  contest::ObjectKey key{static_cast<contest::ObjectType>(row[0].number), row[1].bytes,
                         std::move(audience)};
  return {std::move(key), std::move(row[5].bytes), row[6].flag(), row[7].number};
}

std::string token_key(const std::string& secret, const contest::Viewer& viewer) {
  return fmt::format("{} {} {}", secret, viewer.kind, viewer.team);
}

}  // namespace

FeedHead feed_head(Database& database, contest::Id contest) {
  while (true) {
    const auto row = sql::read_row(
        database, "SELECT last_number, written, secret FROM feeds WHERE contest = $1", {contest});
    if (row) return {row->at(0).number, row->at(1).instant(), row->at(2).bytes};
    const std::string secret = new_secret();
    sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
      link.run(
          "INSERT INTO feeds (contest, last_number, written, secret) VALUES ($1, 0, 0, $2) "
          "ON CONFLICT DO NOTHING",
          {contest, secret});
    });
  }
}

bool update_feed(Database& database, contest::Id contest, const FeedUpdate& update) {
  return sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
    std::int64_t number = update.follows;
    if (!link.row("UPDATE feeds SET last_number = $3, written = $4 "
                  "WHERE contest = $1 AND last_number = $2 RETURNING contest",
                  {contest, number, number + std::ssize(update.appended), update.time}))
      return false;
    if (update.erases_all) link.run("DELETE FROM feed_entries WHERE contest = $1", {contest});
    for (const contest::FeedObject* object : update.amended) amend_entries(link, contest, *object);
    for (const contest::FeedObject* object : update.appended)
      append_entry(link, contest, *object, ++number);
    return true;
  });
}

std::vector<contest::Id> feeds_with_team(Database& database, const std::string& team) {
  std::vector<contest::Id> contests;
  for (const sql::Row& row :
       sql::read_rows(database,
                      "SELECT contest FROM feeds WHERE EXISTS (SELECT 1 FROM feed_entries "
                      "WHERE feed_entries.contest = feeds.contest AND type = $1 AND id = $2)",
                      {static_cast<int>(contest::ObjectType::teams), team}))
    contests.push_back(row[0].number);
  return contests;
}

FeedPage read_feed(Database& database, contest::Id contest, std::int64_t after, std::size_t most,
                   const std::optional<contest::Viewer>& viewer) {
  sql::Values values{contest, after, sql::at_most(most)};
  if (viewer) values.insert(values.end(), {viewer->kind, viewer->team});
  const std::string statement = fmt::format(
      "SELECT type, id, kinds, only_team, except_team, content, is_deleted, number "
      "FROM feed_entries WHERE contest = $1 AND number > $2 {} ORDER BY number LIMIT $3",
      viewer ? "AND (kinds & $4) <> 0 AND only_team IN ({empty}, $5) "
               "AND (except_team = {empty} OR except_team <> $5)"
             : "");
  return sql::transact(database, sql::Mode::read, [&](sql::Connection& link) {
    FeedPage page;
    std::vector<sql::Row> rows = link.rows(statement, values);
    page.entries.reserve(rows.size());
    for (sql::Row& row : rows) page.entries.push_back(entry_from(row));
    page.end = rows.size() == most
                   ? page.entries.back().number
                   : link.number("SELECT last_number FROM feeds WHERE contest = $1", {contest});
    return page;
  });
}

std::string feed_token(const std::string& secret, const contest::Viewer& viewer,
                       std::int64_t number) {
  // With 14 digits, every token has the same length and needs no padding.
  const std::string sealed = sql::encrypt(fmt::format("{:014}", number), token_key(secret, viewer));
  return replace_all(replace_all(base64_of(sealed), "+", "-"), "/", "_");
}

std::optional<std::int64_t> place_of_token(const std::string& secret, const contest::Viewer& viewer,
                                           const std::string& token) {
  const auto sealed = from_base64(replace_all(replace_all(token, "-", "+"), "_", "/"));
  try {
    return std::stoll(sql::decrypt(sealed.value_or(""), token_key(secret, viewer)));
  } catch (const HostFault&) {
    return std::nullopt;
  }
}

}  // namespace arbitro::db
