#include "db/messages.hpp"

#include <fmt/core.h>

#include "db/events.hpp"
#include "db/sql.hpp"

namespace arbitro::db {
namespace {

std::string select_messages(std::string_view condition) {
  return fmt::format(
      "SELECT id, asker, problem, question, answer, is_public, asked, is_answered, answered, "
      "contest, was_public, is_withdrawn FROM messages WHERE {}",
      condition);
}

contest::Message message_from(const sql::Row& row) {
  const auto answered = row[7].flag() ? std::optional(row[8].instant()) : std::nullopt;
  return {row[0].number, row[1].number,  row[2].bytes,     row[3].bytes,
          row[4].bytes,  row[5].flag(),  row[6].instant(), answered,
          row[9].number, row[10].flag(), row[11].flag()};
}

std::optional<contest::Message> lock_message(sql::Connection& link, contest::Id id) {
  const auto row = link.row(select_messages("id = $1 AND is_withdrawn = 0 {lock}"), {id});
  return row ? std::optional(message_from(*row)) : std::nullopt;
}

void record_message(sql::Connection& link, const char* action, const contest::Message& message,
                    contest::Id actor) {
  const std::vector<std::string> details{message.answer};
  sql::record(link, {action, actor, message.contest, message.asker, details});
}

}  // namespace

contest::Id add_message(Database& database, const contest::Message& message, contest::Id actor) {
  return sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
    const contest::Id id = link.number(
        "INSERT INTO messages (asker, problem, question, answer, is_public, was_public, asked, "
        "is_answered, answered, contest, change_number) VALUES ($1, $2, $3, $4, $5, $5, $6, $7, "
        "$8, "
        "$9, (SELECT COALESCE(MAX(change_number), 0) + 1 FROM messages)) RETURNING id",
        {message.asker, message.problem, message.question, message.answer, message.is_public,
         message.asked, message.answered.has_value(), message.answered.value_or(Instant()),
         message.contest});
    if (message.answered) record_message(link, contest::action::message_sent, message, actor);
    link.announce({Change::Kind::message, id});
    return id;
  });
}

bool answer_message(Database& database, contest::Id message, const Answer& answer) {
  return sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
    std::optional<contest::Message> found = lock_message(link, message);
    if (!found) return false;
    if (found->answer == answer.text && found->is_public == answer.is_public) return true;
    if (answer.replaces && *answer.replaces != found->answered.value_or(Instant())) return false;
    link.run(
        "UPDATE messages SET answer = $2, is_public = $3, was_public = $4, is_answered = 1, "
        "answered = $5, change_number = (SELECT MAX(change_number) + 1 FROM messages) WHERE id = "
        "$1",
        {message, answer.text, answer.is_public, answer.is_public || found->was_public, now()});
    found->answer = answer.text;
    record_message(link, contest::action::message_sent, *found, answer.actor);
    link.announce({Change::Kind::message, message});
    return true;
  });
}

void withdraw_message(Database& database, contest::Id message, contest::Id actor) {
  sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
    const std::optional<contest::Message> found = lock_message(link, message);
    if (!found) return;
    link.run("UPDATE messages SET is_withdrawn = 1, is_public = 0 WHERE id = $1", {message});
    record_message(link, contest::action::message_withdrawn, *found, actor);
    link.announce({Change::Kind::message, message});
  });
}

std::optional<contest::Message> find_message(Database& database, contest::Id message) {
  const auto row = sql::read_row(database, select_messages("id = $1"), {message});
  return row ? std::optional(message_from(*row)) : std::nullopt;
}

std::vector<contest::Message> list_messages(Database& database, contest::Id contest) {
  std::vector<contest::Message> messages;
  for (const sql::Row& row :
       sql::read_rows(database,
                      select_messages(
                          "contest = $1 AND is_withdrawn = 0 ORDER BY change_number DESC, id DESC"),
                      {contest}))
    messages.push_back(message_from(row));
  return messages;
}

}  // namespace arbitro::db
