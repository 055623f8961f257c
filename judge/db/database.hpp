// A site's database: SQLite in a file, or PostgreSQL. The other headers here are what it holds.
//
// Everything in this folder is safe from any thread and from several processes. Each function is
// one transaction unless it says otherwise, and a database that fails or is out of reach is a
// HostFault.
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

  /// `url` is "sqlite:PATH" or "postgresql://...". Migrates an older schema. Throws UsageError, and
  /// changes nothing, if the schema is newer or the database is not Arbitro's.
  Database(const std::string& url, IfAbsent if_absent);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  /// For people: the file, or the URL without its password.
  std::string description() const;

  /// Throws unless it answers.
  void ping();

  /// For the code in this folder.
  sql::Backend& backend() { return *backend_; }

 private:
  std::unique_ptr<sql::Backend> backend_;
};

/// The URL of the SQLite database in a site's data folder.
std::string database_url_in(const Path& data_folder);

}  // namespace arbitro::db
