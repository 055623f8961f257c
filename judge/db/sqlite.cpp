// The SQLite backend. It uses one connection for writing and a few for reading. Changes are
// announced through a table, which listeners poll.
#include <sys/stat.h>

#include <algorithm>

#include <fmt/format.h>

#include "db/pool.hpp"
#include "db/sqlite_connection.hpp"

namespace arbitro::db::sql {
namespace {

constexpr std::size_t most_readers = 6;
constexpr Milliseconds poll_period(100);

/// Wakes this process's listeners when it commits a change, so that they need not wait for their
/// next poll.
class Bell {
 public:
  void ring() {
    const std::scoped_lock lock(mutex_);
    ++rings_;
    rung_.notify_all();
  }

  std::uint64_t rings() {
    const std::scoped_lock lock(mutex_);
    return rings_;
  }

  void wait(std::uint64_t heard, Milliseconds patience, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    rung_.wait_for(lock, stop, patience, [&] { return rings_ != heard; });
  }

 private:
  std::mutex mutex_;
  std::condition_variable_any rung_;
  std::uint64_t rings_ = 0;
};

class SqliteListener final : public Listener {
 public:
  SqliteListener(Backend& backend, Bell& bell) : backend_(backend), bell_(bell) {
    run_transaction(backend_, Mode::read, [&](Connection& link) {
      last_ = link.number("SELECT MAX(id) FROM arbitro_changes", {});
    });
  }

  std::vector<Change> wait(Milliseconds patience, const std::stop_token& stop) override {
    const auto start = std::chrono::steady_clock::now();
    while (!stop.stop_requested()) {
      const std::uint64_t heard = bell_.rings();
      std::vector<Change> changes = poll();
      const Milliseconds left =
          patience - std::chrono::floor<Milliseconds>(std::chrono::steady_clock::now() - start);
      if (!changes.empty() || left <= Milliseconds(0)) return changes;
      bell_.wait(heard, std::min(left, poll_period), stop);
    }
    return {};
  }

 private:
  std::vector<Change> poll() {
    std::vector<Row> found;
    try {
      run_transaction(backend_, Mode::read, [&](Connection& link) {
        found = link.rows("SELECT id, kind, subject FROM arbitro_changes WHERE id > $1 ORDER BY id",
                          {last_});
      });
    } catch (const std::runtime_error&) {
      return {};  // The next poll will find the same changes.
    }
    std::vector<Change> changes;
    for (const Row& row : found) {
      // A gap in the ids means that changes were pruned unread, so report an `unknown` change.
      if (row[0].number != last_ + 1) changes.emplace_back();
      changes.push_back(change_from(row[1].number, row[2].number));
      last_ = row[0].number;
    }
    return changes;
  }

  Backend& backend_;
  Bell& bell_;
  contest::Id last_ = 0;
};

void make_private_folders(const Path& folder) {
  std::error_code error;
  if (std::filesystem::exists(folder, error) || !folder.has_relative_path()) return;
  make_private_folders(folder.parent_path());
  if (mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST) {
    throw UsageError(fmt::format("cannot make the folder {}: {}", folder.string(),
                                 std::generic_category().message(errno)));
  }
}

/// Creates a file that only its owner can access. SQLite gives the write-ahead log the same
/// permissions.
void make_private_file(const Path& file) {
  make_private_folders(file.parent_path());
  if (!try_open(file, O_WRONLY | O_CREAT | O_EXCL, AT_FDCWD, 0600) && errno != EEXIST) {
    throw UsageError(fmt::format("cannot make the database {}: {}", file.string(),
                                 std::generic_category().message(errno)));
  }
}

class Sqlite final : public Backend {
 public:
  explicit Sqlite(Path file)
      : file_(std::move(file)),
        writer_(1, [this] { return connect(); }),
        readers_(most_readers, [this] { return connect(); }) {}

  std::string description() const override { return file_; }

  void adopt() override {
    is_adopted_ = true;
    writer_.lend([](Connection& link) {
      dynamic_cast<SqliteConnection&>(link).use_write_ahead_log();
      link.run(
          "CREATE TABLE IF NOT EXISTS arbitro_changes (id {id}, kind {int}, subject {int}) "
          "{strict}",
          {});
    });
  }

  void lend(Mode mode, const Work& work) override {
    if (is_adopted_) {
      (mode == Mode::read ? readers_ : writer_).lend(work);
      return;
    }
    std::error_code error;
    const bool has_log = std::filesystem::exists(file_.string() + "-wal", error);
    const std::unique_ptr<SqliteConnection> visitor = connect();
    if (has_log) visitor->leave_log_alone();
    work(*visitor);
  }

  std::unique_ptr<Listener> listen() override {
    return std::make_unique<SqliteListener>(*this, bell_);
  }

 private:
  std::unique_ptr<SqliteConnection> connect() {
    return std::make_unique<SqliteConnection>(file_, [this] { bell_.ring(); });
  }

  Path file_;
  bool is_adopted_ = false;
  Bell bell_;
  Pool writer_;
  Pool readers_;
};

}  // namespace

std::unique_ptr<Backend> open_sqlite(const Path& file, Database::IfAbsent if_absent) {
  if (file.empty()) throw UsageError("the database's URL names no file after 'sqlite:'");
  // Use an absolute path, which SQLite cannot mistake for a special name such as ":memory:".
  const Path absolute = std::filesystem::absolute(file);
  std::error_code error;
  if (!std::filesystem::exists(absolute, error)) {
    if (if_absent == Database::IfAbsent::refuse) {
      throw UsageError(fmt::format("there is no site at {}", absolute.string()));
    }
    make_private_file(absolute);
  }
  if (!std::filesystem::is_regular_file(absolute, error)) {
    throw UsageError(fmt::format("{} is not a database file", absolute.string()));
  }
  return std::make_unique<Sqlite>(absolute);
}

}  // namespace arbitro::db::sql
