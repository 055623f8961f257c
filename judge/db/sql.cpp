#include "db/sql.hpp"

#include "base/text/text.hpp"

namespace arbitro::db::sql {
namespace {

constexpr int most_attempts = 5;

std::optional<Row> first_of(std::vector<Row> rows) {
  if (rows.empty()) return std::nullopt;
  return std::move(rows.front());
}

void attempt(Connection& link, Mode mode, const Backend::Work& work) {
  try {
    link.begin(mode);
    work(link);
    link.commit();
  } catch (...) {
    link.roll_back();
    throw;
  }
}

}  // namespace

std::optional<Row> Connection::row(std::string_view statement, const Values& values) {
  return first_of(rows(statement, values));
}

std::int64_t Connection::number(std::string_view statement, const Values& values) {
  const std::optional<Row> found = row(statement, values);
  return found ? found->front().number : 0;
}

std::string spelled(std::string_view statement, Dialect dialect) {
  std::string text(statement);
  for (const auto& [word, spelling] : dialect) text = replace_all(text, word, spelling);
  return text;
}

std::string placeholders(std::size_t first, std::size_t count, std::string_view shape) {
  std::vector<std::string> all;
  all.reserve(count);
  for (std::size_t number = first; number < first + count; ++number) {
    all.push_back(replace_all(shape, "$", "$" + std::to_string(number)));
  }
  return join(all, ", ");
}

void run_transaction(Backend& backend, Mode mode, const Backend::Work& work) {
  for (int attempts = 1;; ++attempts) {
    try {
      backend.lend(mode, [&](Connection& link) { attempt(link, mode, work); });
      return;
    } catch (const TryAgain&) {
      if (attempts == most_attempts) throw;
    }
  }
}

std::vector<Row> read_rows(Database& database, std::string_view statement, const Values& values) {
  return transact(database, Mode::read,
                  [&](Connection& link) { return link.rows(statement, values); });
}

std::optional<Row> read_row(Database& database, std::string_view statement, const Values& values) {
  return first_of(read_rows(database, statement, values));
}

Change change_from(std::int64_t kind, contest::Id id) {
  if (kind < 0 || kind >= static_cast<int>(Change::Kind::unknown)) return {};
  return {static_cast<Change::Kind>(kind), id};
}

}  // namespace arbitro::db::sql
