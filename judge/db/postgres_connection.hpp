#pragma once

#include <map>

#include "db/sql.hpp"

struct pg_conn;
struct pg_result;

namespace arbitro::db::sql {

struct PostgresAddress {
  /// Throws UsageError, which quotes none of it, for a URL that is not well formed.
  explicit PostgresAddress(std::string whole_url);

  std::string url;
  std::string description;  ///< Without the password.
};

using PostgresHandle = std::unique_ptr<pg_conn, void (*)(pg_conn*)>;

/// Connects, and runs the statements in `setup`. Throws HostFault.
PostgresHandle connect_to(const PostgresAddress& address, const char* setup);

/// Statements are sent together, once an answer is needed. Any failure closes the connection.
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
    undone,  ///< By the server, to end a deadlock.
    cut_off,
    lasting
  };

  void send(std::string_view statement, const Values& values);
  const std::string& prepared(std::string_view statement, const Values& values);
  /// Waits for all that was sent, and returns the last answer.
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

  // Of this transaction.
  bool has_answered_ = false;
  bool has_streamed_ = false;
  bool is_committing_ = false;
};

}  // namespace arbitro::db::sql
