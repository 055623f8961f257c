// The interface that hides the differences between SQLite and PostgreSQL from the rest of this
// folder. No other module includes this header.
//
// A value is either a 64-bit integer or a byte string. No column holds NULL: 0 or an empty string
// means "none". A statement refers to its parameters as $1, $2 and so on. It may also use these
// macros, which each backend expands into its own dialect:
//
//   {id} {int} {bytes}   column types: an auto-incrementing key, an integer and a byte string
//   {empty}              an empty byte string
//   {strict}             ends a table's definition
//   {now}                the database's clock, in milliseconds
//   {lock}               ends a SELECT, and locks its rows until the transaction ends
//   {lock_or_skip}       like {lock}, but skips rows that are already locked
//   {one_at_a_time}      a statement that takes exclusive lock number $1 until the transaction ends
//   {tables}             a statement that lists the names of the tables
#pragma once

#include <concepts>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "db/changes.hpp"

namespace arbitro::db::sql {

/// A parameter of a statement. A Value does not own its bytes, so they must outlive it.
struct Value {
  template <std::integral Number>
  Value(Number whole) : number(static_cast<std::int64_t>(whole)) {}
  Value(Milliseconds span) : number(span.count()) {}
  Value(Instant instant) : Value(instant.time_since_epoch()) {}
  Value(std::string_view text) : is_bytes(true), bytes(text) {}
  Value(const std::string& text) : is_bytes(true), bytes(text) {}

  bool is_bytes = false;
  std::int64_t number = 0;
  std::string_view bytes;
};

using Values = std::vector<Value>;

/// One value in a query's result. A NULL, such as from an outer join, reads as 0 and as empty
/// bytes.
struct Cell {
  bool is_bytes = false;
  std::int64_t number = 0;
  std::string bytes;

  bool flag() const { return number != 0; }
  int small() const { return static_cast<int>(number); }
  std::size_t count() const { return static_cast<std::size_t>(number); }
  Instant instant() const { return Instant(Milliseconds(number)); }
  std::optional<Instant> optional_instant() const {
    return flag() ? std::optional(instant()) : std::nullopt;
  }
};

using Row = std::vector<Cell>;
using RowVisitor = std::function<void(Row&)>;

enum class Mode {
  read,     ///< Read-only; sees a consistent snapshot of the database.
  durable,  ///< Survives a power failure once committed.
  /// A power failure may undo the transaction, until a later durable transaction is committed.
  relaxed
};

/// Thrown when a transaction failed without any effect, and is likely to succeed if retried.
struct TryAgain : HostFault {
  using HostFault::HostFault;
};

/// One connection to the database, used by one thread at a time.
class Connection {
 public:
  Connection() = default;
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() = default;

  virtual void begin(Mode mode) = 0;
  virtual void commit() = 0;
  virtual void roll_back() noexcept = 0;
  /// Returns whether the connection can run another transaction. Call this between transactions.
  virtual bool is_sound() = 0;

  virtual std::vector<Row> rows(std::string_view statement, const Values& values) = 0;
  /// Runs a statement whose result is not needed. If the statement fails, the exception may come
  /// from a later call.
  virtual void run(std::string_view statement, const Values& values) = 0;
  /// Calls `visit` on each row of a result that may not fit in memory, holding at most `batch` rows
  /// at once. `visit` must not use this connection.
  virtual void stream(std::string_view statement, std::size_t batch, const RowVisitor& visit) = 0;

  /// Sends `change` to every ChangeFeed when the transaction commits, and not if it rolls back.
  virtual void announce(Change change) = 0;
  /// Makes the table's next generated id follow its highest id. Call this after inserting rows with
  /// explicit ids.
  virtual void continue_ids(std::string_view table) = 0;

  std::optional<Row> row(std::string_view statement, const Values& values);
  /// Returns the first cell of the first row as a number, or 0 if there are no rows.
  std::int64_t number(std::string_view statement, const Values& values);
};

/// A backend's implementation of ChangeFeed.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual std::vector<Change> wait(Milliseconds patience, const std::stop_token& stop) = 0;
};

/// An open SQLite or PostgreSQL database. It owns the connections and lends them to transactions.
class Backend {
 public:
  using Work = std::function<void(Connection&)>;

  virtual ~Backend() = default;
  virtual std::string description() const = 0;
  /// Prepares the database for use, once it is known to be Arbitro's or empty. The backend writes
  /// nothing to the database before this call.
  virtual void adopt() = 0;
  /// Waits for a connection that suits `mode`, and lets `work` use it.
  virtual void lend(Mode mode, const Work& work) = 0;
  virtual std::unique_ptr<Listener> listen() = 0;
};

std::unique_ptr<Backend> open_sqlite(const Path& file, Database::IfAbsent if_absent);
std::unique_ptr<Backend> open_postgres(const std::string& url);

using Dialect = std::initializer_list<std::pair<std::string_view, std::string_view>>;
std::string spelled(std::string_view statement, Dialect dialect);

/// Returns a list of `count` placeholders numbered from `first`. For example, (3, 2) gives "$3,
/// $4", and (3, 2, "($)") gives "($3), ($4)".
std::string placeholders(std::size_t first, std::size_t count, std::string_view shape = "$");

/// The lock numbers to pass to {one_at_a_time}.
enum Lock {
  schema_lock = 1,
  users_lock,
  revisions_lock,
  rejudges_lock,
  contests_lock,
  runs_lock,
  run_files_lock
};

/// Runs `work` in a transaction, and commits unless `work` throws. After TryAgain the transaction
/// is retried, so `work` may be called several times.
void run_transaction(Backend& backend, Mode mode, const Backend::Work& work);

/// Runs `work` as run_transaction() does, and returns its result.
template <typename Work>
auto transact(Database& database, Mode mode, const Work& work) {
  using Answer = std::invoke_result_t<Work, Connection&>;
  if constexpr (std::is_void_v<Answer>) {
    run_transaction(database.backend(), mode, std::cref(work));
  } else {
    Answer answer{};
    run_transaction(database.backend(), mode, [&](Connection& link) { answer = work(link); });
    return answer;
  }
}

/// Runs one read-only statement in its own transaction, and returns the rows.
std::vector<Row> read_rows(Database& database, std::string_view statement, const Values& values);
std::optional<Row> read_row(Database& database, std::string_view statement, const Values& values);

/// Converts `count` to a parameter for LIMIT, capping it at INT64_MAX because SIZE_MAX does not
/// fit.
inline Value at_most(std::size_t count) { return count > INT64_MAX ? INT64_MAX : count; }

/// Builds a Change from announced numbers. An unrecognised `kind`, which a process of a later
/// release may send, gives an `unknown` change.
Change change_from(std::int64_t kind, contest::Id id);

}  // namespace arbitro::db::sql
