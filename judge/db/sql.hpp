// What the rest of this folder needs of SQLite or PostgreSQL. No other module includes this.
//
// A value is a 64-bit number or any bytes. No column holds NULL: 0 or no bytes stand for "none".
// A statement names its values $1, $2 and so on, and may use these words, which each backend spells
// in its own way:
//
//   {id} {int} {bytes}   a key that numbers itself, and the two types
//   {strict}             ends a table's definition
//   {now}                the database's clock, in milliseconds
//   {lock}               ends a SELECT, and locks its rows until the transaction ends
//   {lock_or_skip}       the same, but passes over rows that are locked
//   {one_at_a_time}      a statement that waits for other transactions that ran it with the same $1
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

/// For a statement. It refers to bytes, and does not keep them.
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

/// From a statement. The NULL of an outer join is 0, with no bytes.
struct Cell {
  bool is_bytes = false;
  std::int64_t number = 0;
  std::string bytes;

  bool flag() const { return number != 0; }
  int small() const { return static_cast<int>(number); }
  std::size_t count() const { return static_cast<std::size_t>(number); }
  Instant instant() const { return Instant(Milliseconds(number)); }
};

using Row = std::vector<Cell>;
using RowVisitor = std::function<void(Row&)>;

enum class Mode {
  read,     ///< Sees the database as it is at one moment.
  durable,  ///< Outlasts a loss of power once it is committed.
  relaxed   ///< A loss of power may undo it, but not once a later durable one is committed.
};

/// The transaction had no effect, and may well succeed if it is run again.
struct TryAgain : HostFault {
  using HostFault::HostFault;
};

class Connection {
 public:
  Connection() = default;
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() = default;

  virtual void begin(Mode mode) = 0;
  virtual void commit() = 0;
  virtual void roll_back() noexcept = 0;
  /// Between transactions: whether it is fit for another.
  virtual bool is_sound() = 0;

  virtual std::vector<Row> rows(std::string_view statement, const Values& values) = 0;
  /// For a statement whose answer is not needed. Its failure may be thrown by a later call.
  virtual void run(std::string_view statement, const Values& values) = 0;
  /// For more rows than fit in memory: holds at most `batch`. `visit` must not use the connection.
  virtual void stream(std::string_view statement, std::size_t batch, const RowVisitor& visit) = 0;

  /// Tells every ChangeFeed, if the transaction is committed.
  virtual void announce(Change change) = 0;
  /// After rows were inserted with their ids: makes new ids follow those.
  virtual void continue_ids(std::string_view table) = 0;

  std::optional<Row> row(std::string_view statement, const Values& values);
  /// The first cell of the first row; 0 if there is none.
  std::int64_t number(std::string_view statement, const Values& values);
};

/// What is behind a ChangeFeed.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual std::vector<Change> wait(Milliseconds patience, const std::stop_token& stop) = 0;
};

class Backend {
 public:
  using Work = std::function<void(Connection&)>;

  virtual ~Backend() = default;
  virtual std::string description() const = 0;
  /// Called once the database is known to be Arbitro's or empty. Until then, nothing is written.
  virtual void adopt() = 0;
  /// Waits for a connection that suits `mode`, and lets `work` use it.
  virtual void lend(Mode mode, const Work& work) = 0;
  virtual std::unique_ptr<Listener> listen() = 0;
};

std::unique_ptr<Backend> open_sqlite(const Path& file, Database::IfAbsent if_absent);
std::unique_ptr<Backend> open_postgres(const std::string& url);

using Dialect = std::initializer_list<std::pair<std::string_view, std::string_view>>;
std::string spelled(std::string_view statement, Dialect dialect);

/// "$3, $4" for 3 and 2, with each put in `shape`.
std::string placeholders(std::size_t first, std::size_t count, std::string_view shape = "$");

/// For {one_at_a_time}.
enum Lock { schema_lock = 1, users_lock, revisions_lock, rejudges_lock };

/// Commits unless `work` throws. After TryAgain, `work` is called anew.
void run_transaction(Backend& backend, Mode mode, const Backend::Work& work);

/// The same, and returns what `work` does.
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

/// One statement that only reads.
std::vector<Row> read_rows(Database& database, std::string_view statement, const Values& values);
std::optional<Row> read_row(Database& database, std::string_view statement, const Values& values);

/// For LIMIT, which takes no SIZE_MAX.
inline Value at_most(std::size_t count) { return count > INT64_MAX ? INT64_MAX : count; }

/// From the number that another process announced, which may be of a later release.
Change change_from(std::int64_t kind, contest::Id id);

}  // namespace arbitro::db::sql
