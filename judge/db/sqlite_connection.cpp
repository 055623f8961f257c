#include "db/sqlite_connection.hpp"

#include <sqlite3.h>

#include <thread>

#include <fmt/format.h>

namespace arbitro::db::sql {
namespace {

constexpr int most_busy_waits = 30'000;
constexpr contest::Id changes_kept = 10'000;
constexpr contest::Id changes_between_prunings = 500;

/// Handles a busy database by retrying every millisecond. SQLite's own handler backs off to 100 ms,
/// and might then never find a gap between another process's writes.
int wait_for_other_process(void* /*unused*/, int waits) {
  std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return waits < most_busy_waits ? 1 : 0;
}

void tell_time(sqlite3_context* context, int /*count*/, sqlite3_value** /*arguments*/) {
  sqlite3_result_int64(context, now().time_since_epoch().count());
}

/// Expands a statement's macros for SQLite. The locking macros do nothing, because SQLite allows
/// only one writer at a time.
std::string in_sqlite_dialect(std::string_view statement) {
  return spelled(statement, {{"{id}", "INTEGER PRIMARY KEY"},
                             {"{int}", "INTEGER NOT NULL"},
                             {"{bytes}", "BLOB NOT NULL"},
                             {"{empty}", "x''"},
                             {"{strict}", "STRICT"},
                             {"{now}", "now()"},
                             {"{lock}", ""},
                             {"{lock_or_skip}", ""},
                             {"{one_at_a_time}", "SELECT $1"},
                             {"{tables}", "SELECT name FROM sqlite_schema WHERE type = 'table'"},
                             {"$", "?"}});
}

int bind(sqlite3_stmt* statement, int number, const Value& value) {
  if (!value.is_bytes) return sqlite3_bind_int64(statement, number, value.number);
  if (value.bytes.empty()) return sqlite3_bind_zeroblob(statement, number, 0);
  return sqlite3_bind_blob64(statement, number, value.bytes.data(), value.bytes.size(),
                             SQLITE_STATIC);
}

Cell cell_at(sqlite3_stmt* statement, int column) {
  const int type = sqlite3_column_type(statement, column);
  if (type != SQLITE_BLOB && type != SQLITE_TEXT) {
    return {.number = sqlite3_column_int64(statement, column)};
  }
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
  const auto size = static_cast<std::size_t>(sqlite3_column_bytes(statement, column));
  return {.is_bytes = true, .bytes = std::string(std::string_view(bytes, size))};
}

int clear(sqlite3_stmt* statement) {
  sqlite3_reset(statement);
  return sqlite3_clear_bindings(statement);
}

}  // namespace

SqliteConnection::SqliteConnection(Path file, std::function<void()> on_changes)
    : file_(std::move(file)), on_changes_(std::move(on_changes)), handle_(nullptr, sqlite3_close) {
  sqlite3* handle = nullptr;
  const int code =
      sqlite3_open_v2(file_.c_str(), &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(handle);
  check(code);
  check(sqlite3_busy_handler(handle, wait_for_other_process, nullptr));
  check(sqlite3_create_function(handle, "now", 0, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr,
                                tell_time, nullptr, nullptr));
  execute_once(
      "PRAGMA foreign_keys = ON; PRAGMA cache_size = -4096; PRAGMA secure_delete = FAST;"
      "PRAGMA journal_size_limit = 33554432; PRAGMA wal_autocheckpoint = 4000");
}

void SqliteConnection::begin(Mode mode) {
  has_announced_ = false;
  if (mode != Mode::read && mode != durability_) {
    execute_once(mode == Mode::durable ? "PRAGMA synchronous = FULL"
                                       : "PRAGMA synchronous = NORMAL");
    durability_ = mode;
  }
  run(mode == Mode::read ? "BEGIN" : "BEGIN IMMEDIATE", {});
}

void SqliteConnection::commit() {
  run("COMMIT", {});
  if (has_announced_) on_changes_();
}

void SqliteConnection::roll_back() noexcept {
  if (!is_sound()) sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

bool SqliteConnection::is_sound() { return sqlite3_get_autocommit(handle_.get()) != 0; }

std::vector<Row> SqliteConnection::rows(std::string_view statement, const Values& values) {
  std::vector<Row> all;
  execute(statement, values, [&](Row& found) { all.push_back(std::move(found)); });
  return all;
}

void SqliteConnection::run(std::string_view statement, const Values& values) {
  execute(statement, values, [](Row& /*unused*/) {});
}

void SqliteConnection::stream(std::string_view statement, std::size_t /*batch*/,
                              const RowVisitor& visit) {
  execute(statement, {}, visit);
}

void SqliteConnection::announce(Change change) {
  run("INSERT INTO arbitro_changes (kind, subject) VALUES ($1, $2)",
      {static_cast<int>(change.kind), change.id});
  const contest::Id id = sqlite3_last_insert_rowid(handle_.get());
  if (id % changes_between_prunings == 0) {
    run("DELETE FROM arbitro_changes WHERE id <= $1", {id - changes_kept});
  }
  has_announced_ = true;
}

void SqliteConnection::use_write_ahead_log() {
  // Retry here, because SQLite does not call the busy handler when two processes switch to WAL mode
  // at the same time.
  int code = SQLITE_BUSY;
  for (int waits = 0; code == SQLITE_BUSY; ++waits) {
    code = sqlite3_exec(handle_.get(), "PRAGMA journal_mode = WAL", nullptr, nullptr, nullptr);
    if (code == SQLITE_BUSY && wait_for_other_process(nullptr, waits) == 0) break;
  }
  check(code);
}

void SqliteConnection::leave_log_alone() {
  check(sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr));
}

void SqliteConnection::check(int code) const {
  if (code == SQLITE_OK || code == SQLITE_DONE) return;
  if (code == SQLITE_NOTADB) {
    throw UsageError(fmt::format("{} is not a database of Arbitro's", file_.string()));
  }
  const std::string start = fmt::format("cannot use the database {}: ", file_.string());
  // SQLite reports a used-up quota, or no room for one of its other files, as an ordinary failure.
  const int error =
      code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno(handle_.get()) : 0;
  if (error == ENOSPC || error == EDQUOT)
    throw DiskFull(start + std::generic_category().message(error));
  if (code == SQLITE_FULL) throw DiskFull(start + sqlite3_errmsg(handle_.get()));
  throw HostFault(start + sqlite3_errmsg(handle_.get()));
}

void SqliteConnection::execute_once(const char* statement) {
  check(sqlite3_exec(handle_.get(), statement, nullptr, nullptr, nullptr));
}

void SqliteConnection::execute(std::string_view statement, const Values& values,
                               const RowVisitor& visit) {
  const Owned<sqlite3_stmt> running(prepared(statement), clear);
  for (int number = 0; const Value& value : values) check(bind(running.get(), ++number, value));
  int code = sqlite3_step(running.get());
  for (; code == SQLITE_ROW; code = sqlite3_step(running.get())) {
    Row found(sqlite3_column_count(running.get()));
    for (int column = 0; Cell& cell : found) cell = cell_at(running.get(), column++);
    visit(found);
  }
  check(code);
}

sqlite3_stmt* SqliteConnection::prepared(std::string_view statement) {
  const auto known = statements_.find(statement);
  if (known != statements_.end()) return known->second.get();
  sqlite3_stmt* made = nullptr;
  check(sqlite3_prepare_v3(handle_.get(), in_sqlite_dialect(statement).c_str(), -1,
                           SQLITE_PREPARE_PERSISTENT, &made, nullptr));
  statements_.emplace(statement, Owned<sqlite3_stmt>(made, sqlite3_finalize));
  return made;
}

}  // namespace arbitro::db::sql
