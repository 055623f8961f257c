#include "db/run_files.hpp"

#include "db/sql.hpp"

namespace arbitro::db {
namespace {

/// Recording a use may rewrite the whole file, so it is done at most this often.
constexpr Milliseconds file_use_precision = std::chrono::minutes(1);

void drop_oldest_run_files(sql::Connection& link) {
  const sql::Row all =
      link.rows("SELECT COUNT(*), CAST(SUM(size) AS BIGINT) FROM run_files", {}).at(0);
  std::int64_t count = all[0].number;
  Bytes size = all[1].number;
  for (; count > most_run_files || size > all_run_files_size; --count) {
    size -= link.number(
        "DELETE FROM run_files WHERE (owner, id) = "
        "(SELECT owner, id FROM run_files ORDER BY used LIMIT 1) RETURNING size",
        {});
  }
}

}  // namespace

void put_run_file(Database& database, const std::string& owner, const std::string& id,
                  std::string_view content) {
  sql::transact(database, sql::Mode::relaxed, [&](sql::Connection& link) {
    link.run("{one_at_a_time}", {int{sql::run_files_lock}});
    link.run(
        "INSERT INTO run_files (owner, id, size, used, content) VALUES ($1, $2, $3, {now}, $4) "
        "ON CONFLICT (owner, id) DO UPDATE "
        "SET size = excluded.size, used = excluded.used, content = excluded.content",
        {owner, id, content.size(), content});
    drop_oldest_run_files(link);
  });
}

std::optional<Bytes> use_run_file(Database& database, const std::string& owner,
                                  const std::string& id) {
  const std::optional<sql::Row> row = sql::read_row(
      database, "SELECT size, {now} - used FROM run_files WHERE owner = $1 AND id = $2",
      {owner, id});
  if (!row) return std::nullopt;
  if (Milliseconds(row->at(1).number) > file_use_precision) {
    sql::transact(database, sql::Mode::relaxed, [&](sql::Connection& link) {
      link.run("UPDATE run_files SET used = {now} WHERE owner = $1 AND id = $2", {owner, id});
    });
  }
  return row->at(0).number;
}

std::optional<std::string> read_run_file(Database& database, const std::string& owner,
                                         const std::string& id) {
  std::optional<sql::Row> row = sql::read_row(
      database, "SELECT content FROM run_files WHERE owner = $1 AND id = $2", {owner, id});
  if (!row) return std::nullopt;
  return std::move(row->front().bytes);
}

}  // namespace arbitro::db
