#include "db/revisions.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "db/codec.hpp"
#include "db/events.hpp"
#include "db/rows.hpp"
#include "db/sql.hpp"

namespace arbitro::db {
namespace {

constexpr std::string_view revision_columns = "number, loaded, package, tests, handout, warnings";

contest::Revision revision_from(const std::string& slug, const sql::Row& row) {
  contest::Revision revision;
  revision.slug = slug;
  revision.number = row[0].small();
  revision.loaded = row[1].instant();
  revision.package = row[2].bytes;
  revision.tests = row[3].bytes;
  revision.handout = sql::decode<contest::Handout>(row[4].bytes);
  revision.warnings = sql::decode<sql::Texts>(row[5].bytes);
  return revision;
}

sql::Row read_columns(Database& database, std::string_view columns, const std::string& slug,
                      int number) {
  std::optional<sql::Row> row = sql::read_row(
      database, fmt::format("SELECT {} FROM revisions WHERE problem = $1 AND number = $2", columns),
      {slug, number});
  if (!row) throw HostFault(fmt::format("the database lacks revision {} of {}", number, slug));
  return std::move(*row);
}

}  // namespace

int add_revision(Database& database, const contest::Revision& revision,
                 const contest::GradingKit& kit, contest::Id actor) {
  const std::string warnings = sql::encode(revision.warnings);
  const std::string handout = sql::encode(revision.handout);
  const std::string stored_kit = sql::encode(kit);
  return sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
    link.run("{one_at_a_time}", {int{sql::revisions_lock}});
    const std::int64_t number =
        link.number("SELECT MAX(number) FROM revisions WHERE problem = $1", {revision.slug}) + 1;
    link.run(
        "INSERT INTO revisions (problem, number, loaded, package, tests, warnings, handout, kit) "
        "VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        {revision.slug, number, revision.loaded, revision.package, revision.tests, warnings,
         handout, stored_kit});
    const contest::Id contest = sql::contest_of_problem(link, revision.slug);
    const std::vector<std::string> details{fmt::format("{}: {}", revision.slug, number)};
    sql::record(link, {contest::action::revision_added, actor, contest, 0, details});
    link.announce({Change::Kind::problem, contest});
    return static_cast<int>(number);
  });
}

void add_languages(Database& database, const std::string& slug, int number,
                   const std::vector<std::string>& ids) {
  sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
    const std::vector<sql::Row> rows = link.rows(
        "SELECT handout FROM revisions WHERE problem = $1 AND number = $2 {lock}", {slug, number});
    auto handout = sql::decode<contest::Handout>(rows.at(0)[0].bytes);
    for (const std::string& id : ids) {
      if (std::ranges::count(handout.languages, id) == 0) handout.languages.push_back(id);
    }
    const std::string stored = sql::encode(handout);
    link.run("UPDATE revisions SET handout = $3 WHERE problem = $1 AND number = $2",
             {slug, number, stored});
    link.announce({Change::Kind::problem, sql::contest_of_problem(link, slug)});
  });
}

std::optional<contest::Revision> current_revision(Database& database, const std::string& slug) {
  const std::optional<sql::Row> row = sql::read_row(
      database,
      fmt::format("SELECT {} FROM revisions WHERE problem = $1 ORDER BY number DESC LIMIT 1",
                  revision_columns),
      {slug});
  if (!row) return std::nullopt;
  return revision_from(slug, *row);
}

contest::Revision read_revision(Database& database, const std::string& slug, int number) {
  return revision_from(slug, read_columns(database, revision_columns, slug, number));
}

contest::GradingKit read_kit(Database& database, const std::string& slug, int number) {
  return sql::decode<contest::GradingKit>(
      read_columns(database, "kit", slug, number).front().bytes);
}

bool are_stored_alike(const Problem& one, const Problem& other) {
  return sql::encode(one) == sql::encode(other);
}

bool site_has_problem(const std::string& url, const std::string& slug) {
  try {
    Database database(url, Database::IfAbsent::refuse);
    return current_revision(database, slug).has_value();
  } catch (const UsageError&) {
    return false;
  }
}

}  // namespace arbitro::db
