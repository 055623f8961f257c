#include "db/messages.hpp"

#include "db/sql.hpp"

namespace arbitro::db {
namespace {

std::vector<contest::Message> select_messages(Database& database, const std::string& condition,
                                              const sql::Values& values) {
  const std::string statement =
      "SELECT id, asker, problem, question, answer, is_public, asked, is_answered, answered "
      "FROM messages " +
      condition + " ORDER BY change_number DESC, id DESC";
  std::vector<contest::Message> messages;
  for (const sql::Row& row : sql::read_rows(database, statement, values)) {
    messages.push_back({row[0].number, row[1].number, row[2].bytes, row[3].bytes, row[4].bytes,
                        row[5].flag(), row[6].instant()});
    if (row[7].flag()) messages.back().answered = row[8].instant();
  }
  return messages;
}

}  // namespace

contest::Id add_message(Database& database, const contest::Message& message) {
  return sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
    const contest::Id id = link.number(
        "INSERT INTO messages (asker, problem, question, answer, is_public, asked, is_answered, "
        "answered, change_number) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, "
        "(SELECT COALESCE(MAX(change_number), 0) + 1 FROM messages)) RETURNING id",
        {message.asker, message.problem, message.question, message.answer, message.is_public,
         message.asked, message.answered.has_value(), message.answered.value_or(Instant())});
    link.announce({Change::Kind::message, id});
    return id;
  });
}

bool answer_message(Database& database, contest::Id message, const std::string& answer,
                    bool is_public) {
  return sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
    const auto changed = link.row(
        "UPDATE messages SET answer = $2, is_public = $3, is_answered = 1, answered = $4, "
        "change_number = (SELECT MAX(change_number) + 1 FROM messages) WHERE id = $1 RETURNING id",
        {message, answer, is_public, now()});
    if (changed) link.announce({Change::Kind::message, message});
    return changed.has_value();
  });
}

std::optional<contest::Message> find_message(Database& database, contest::Id message) {
  std::vector<contest::Message> found = select_messages(database, "WHERE id = $1", {message});
  if (found.empty()) return std::nullopt;
  return std::move(found.front());
}

std::vector<contest::Message> list_messages(Database& database, std::optional<contest::Id> user) {
  if (!user) return select_messages(database, "", {});
  return select_messages(database,
                         "WHERE id IN (SELECT id FROM messages WHERE asker = $1 AND asker <> 0 "
                         "UNION SELECT id FROM messages WHERE is_public = 1)",
                         {*user});
}

}  // namespace arbitro::db
