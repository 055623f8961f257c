#include "db/deliveries.hpp"

#include "db/sql.hpp"

namespace arbitro::db {

contest::Deliveries deliveries_in(Database& database, contest::Id contest) {
  contest::Deliveries deliveries;
  for (const sql::Row& row : sql::read_rows(
           database, "SELECT team, problem, runner, delivered FROM deliveries WHERE contest = $1",
           {contest}))
    deliveries[{row[0].number, row[1].bytes}] = {row[2].number, row[3].instant()};
  return deliveries;
}

void add_delivery(Database& database, contest::Id contest, contest::Id team,
                  const std::string& problem, contest::Id runner) {
  sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
    link.run(
        "INSERT INTO deliveries (contest, team, problem, runner, delivered) "
        "VALUES ($1, $2, $3, $4, {now}) ON CONFLICT DO NOTHING",
        {contest, team, problem, runner});
  });
}

void remove_delivery(Database& database, contest::Id contest, contest::Id team,
                     const std::string& problem, Instant time) {
  sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
    link.run(
        "DELETE FROM deliveries "
        "WHERE contest = $1 AND team = $2 AND problem = $3 AND delivered = $4",
        {contest, team, problem, time});
  });
}

}  // namespace arbitro::db
