// A site's database, which is either an SQLite file or a PostgreSQL database. The other headers in
// this folder declare the operations on its contents.
//
// Those operations are safe to call from any thread and from several processes. Each is one
// transaction unless its comment says otherwise, and throws HostFault if the database fails or is
// unreachable. If its disk is full they throw DiskFull, and the transaction has had no effect.
#pragma once

#include <memory>
#include <string>

#include "base/os/files.hpp"

namespace arbitro::db {

namespace sql {
class Backend;
}

class Database {
 public:
  enum class IfAbsent { create, refuse };

  /// Opens the database at `url`, which is "sqlite:PATH" or "postgresql://...", and migrates an
  /// older schema. Throws UsageError, without changing anything, if the schema is newer than this
  /// release knows or the database is not Arbitro's.
  Database(const std::string& url, IfAbsent if_absent);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  /// Returns a name for use in messages: the file's path, or the URL without its password.
  std::string description() const;

  /// Throws HostFault if the database does not respond.
  void ping();

  /// Returns the SQL backend. Only code in this folder should use it.
  sql::Backend& backend() { return *backend_; }

 private:
  std::unique_ptr<sql::Backend> backend_;
};

/// Returns the URL of the SQLite database in a site's data folder.
std::string database_url_in(const Path& data_folder);

}  // namespace arbitro::db
