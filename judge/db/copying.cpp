#include "db/copying.hpp"

#include <unistd.h>

#include <cstdio>

#include <fmt/format.h>

#include "db/schema.hpp"
#include "db/secrets.hpp"

namespace arbitro::db {
namespace {

using sql::Connection;

/// The number of rows to fetch at once. It is small because a row may hold a file of many
/// megabytes.
constexpr std::size_t copying_batch = 8;

void copy_table(Connection& from, Connection& to, const sql::Table& table) {
  std::string insert;
  from.stream(fmt::format("SELECT * FROM {}", table.name), copying_batch, [&](sql::Row& row) {
    if (insert.empty()) {
      insert =
          fmt::format("INSERT INTO {} VALUES ({})", table.name, sql::placeholders(1, row.size()));
    }
    sql::Values values;
    for (const sql::Cell& cell : row) {
      values.push_back(cell.is_bytes ? sql::Value(cell.bytes) : sql::Value(cell.number));
    }
    to.run(insert, values);
  });
  if (table.numbers_itself) to.continue_ids(table.name);
}

void require_empty(Connection& link, const std::string& description) {
  for (const sql::Table& table : sql::site_tables()) {
    if (link.row(fmt::format("SELECT 1 FROM {} LIMIT 1", table.name), {})) {
      throw UsageError(fmt::format("{} already holds a site", description));
    }
  }
}

[[noreturn]] void throw_exists(const Path& file) {
  throw UsageError(fmt::format("{} already exists", file.string()));
}

/// A temporary database in the same folder as `file`. The destructor deletes the database unless
/// become() has moved it to its final name.
class Draft {
 public:
  explicit Draft(const Path& file)
      : path_(file.parent_path() / (".backup-" + sql::random_text("0123456789abcdef", 12))) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    for (const char* ending : {"", "-wal", "-shm", "-journal"}) {
      unlink((path_.string() + ending).c_str());
    }
  }

  std::string url() const { return "sqlite:" + path_.string(); }

  void become(const Path& file) const {
    // Closing the database merges the write-ahead log into the main file. If the log still exists,
    // that merge failed.
    if (access((path_.string() + "-wal").c_str(), F_OK) == 0) {
      throw HostFault(fmt::format("cannot write {}: the disk may be full", file.string()));
    }
    int outcome = renameat2(AT_FDCWD, path_.c_str(), AT_FDCWD, file.c_str(), RENAME_NOREPLACE);
    // Some file systems, such as NFS, do not support RENAME_NOREPLACE.
    if (outcome != 0 && errno == EINVAL) outcome = link(path_.c_str(), file.c_str());
    if (outcome != 0 && errno == EEXIST) throw_exists(file);
    checked(outcome, "write " + file.string());
    checked(fsync(open_file(file.parent_path(), O_RDONLY | O_DIRECTORY).get()),
            "write " + file.string());
  }

 private:
  Path path_;
};

}  // namespace

void back_up(Database& site, const Path& file) {
  const Path target = std::filesystem::absolute(file);
  std::error_code error;
  if (std::filesystem::exists(std::filesystem::symlink_status(target, error))) throw_exists(file);
  const Draft draft(target);
  {
    Database copy(draft.url(), Database::IfAbsent::create);
    copy_site(site, copy);
  }
  draft.become(target);
}

void copy_site(Database& site, Database& empty) {
  sql::transact(empty, sql::Mode::durable, [&](Connection& to) {
    to.run("{one_at_a_time}", {int{sql::schema_lock}});
    require_empty(to, empty.description());
    sql::transact(site, sql::Mode::read, [&](Connection& from) {
      for (const sql::Table& table : sql::site_tables()) copy_table(from, to, table);
    });
    to.announce({Change::Kind::unknown});
  });
}

}  // namespace arbitro::db
