#pragma once

#include <map>

#include "db/sql.hpp"

struct pg_conn;
struct pg_result;

namespace arbitro::db::sql {

struct PostgresAddress {
  /// Parses the URL. Throws UsageError if it is malformed; the message quotes no part of the URL,
  /// which may contain a password.
  explicit PostgresAddress(std::string whole_url);

  std::string url;
  std::string description;  ///< The URL without its password.
};

using PostgresHandle = std::unique_ptr<pg_conn, void (*)(pg_conn*)>;

/// Connects and runs the SQL statements in `setup`. Throws HostFault on failure.
PostgresHandle connect_to(const PostgresAddress& address, const char* setup);

/// A connection to PostgreSQL in pipeline mode: statements are buffered, and sent together when a
/// result is needed. Any failure closes the connection.
class PostgresConnection final : public Connection {
 public:
  explicit PostgresConnection(const PostgresAddress& address);

  void begin(Mode mode) override;
  void commit() override;
  void roll_back() noexcept override;
  bool is_sound() override;
  std::vector<Row> rows(std::string_view statement, const Values& values) override;
  void run(std::string_view statement, const Values& values) override;
  void stream(std::string_view statement, std::size_t batch, const RowVisitor& visit) override;
  void announce(Change change) override;
  void continue_ids(std::string_view table) override;

 private:
  using Answer = std::unique_ptr<pg_result, void (*)(pg_result*)>;
  enum class Failure {
    /// The server rolled the transaction back, for example to break a deadlock.
    undone,
    cut_off,
    disk_full,
    lasting
  };

  void send(std::string_view statement, const Values& values);
  const std::string& prepared(std::string_view statement, const Values& values);
  /// Waits for all the statements sent so far, and returns the result of the last one.
  Answer settle();
  void await_answer();
  static Failure failure_of(const pg_result* answer);
  void check(bool succeeded);
  [[noreturn]] void fail(const std::string& reason, Failure failure);

  std::string description_;
  PostgresHandle handle_;
  std::map<std::string, std::string, std::less<>> statement_names_;
  std::size_t unsettled_bytes_ = 0;
  Mode mode_ = Mode::read;

  // The flags below describe the current transaction.
  bool has_answered_ = false;
  bool has_streamed_ = false;
  bool is_committing_ = false;
};

}  // namespace arbitro::db::sql
