#include "db/events.hpp"

#include <fmt/core.h>

#include "db/codec.hpp"
#include "db/sql.hpp"

namespace arbitro::db {

void sql::record(Connection& link, const contest::Event& event) {
  const std::string details = encode(event.details);
  link.run(
      "INSERT INTO events (happened, action, actor, contest, user_id, details) "
      "VALUES ({now}, $1, $2, $3, $4, $5)",
      {event.action, event.actor, event.contest, event.user, details});
}

std::vector<contest::Event> list_events(Database& database, std::optional<contest::Id> contest,
                                        contest::Id before, std::size_t most) {
  sql::Values values{sql::at_most(most), before == 0 ? INT64_MAX : before};
  if (contest) values.emplace_back(*contest);
  const std::string statement = fmt::format(
      "SELECT action, actor, contest, user_id, details, id, happened FROM events "
      "WHERE id < $2{} ORDER BY id DESC LIMIT $1",
      contest ? " AND contest = $3" : "");
  std::vector<contest::Event> events;
  for (const sql::Row& row : sql::read_rows(database, statement, values)) {
    auto details = sql::decode<sql::Texts>(row[4].bytes);
    events.push_back({row[0].bytes, row[1].number, row[2].number, row[3].number, std::move(details),
                      row[5].number, row[6].instant()});
  }
  return events;
}

}  // namespace arbitro::db
