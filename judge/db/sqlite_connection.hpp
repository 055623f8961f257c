#pragma once

#include <map>

#include "db/sql.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace arbitro::db::sql {

class SqliteConnection final : public Connection {
 public:
  /// Opens `file`. `on_changes` is called after each commit that announced a change.
  SqliteConnection(Path file, std::function<void()> on_changes);

  void begin(Mode mode) override;
  void commit() override;
  void roll_back() noexcept override;
  bool is_sound() override;
  std::vector<Row> rows(std::string_view statement, const Values& values) override;
  void run(std::string_view statement, const Values& values) override;
  void stream(std::string_view statement, std::size_t batch, const RowVisitor& visit) override;
  void announce(Change change) override;
  void continue_ids(std::string_view /*table*/) override {}

  /// Switches to WAL mode, which lets readers and a writer work at the same time. The mode is
  /// stored in the database file.
  void use_write_ahead_log();
  /// Stops this connection from merging the write-ahead log into the database file when it closes.
  void leave_log_alone();

 private:
  template <typename Handle>
  using Owned = std::unique_ptr<Handle, int (*)(Handle*)>;

  void check(int code) const;
  void execute_once(const char* statement);
  void execute(std::string_view statement, const Values& values, const RowVisitor& visit);
  sqlite3_stmt* prepared(std::string_view statement);

  Path file_;
  std::function<void()> on_changes_;
  Owned<sqlite3> handle_;
  std::map<std::string, Owned<sqlite3_stmt>, std::less<>> statements_;
  Mode durability_ = Mode::read;
  bool has_announced_ = false;
};

}  // namespace arbitro::db::sql
