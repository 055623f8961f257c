#include "db/database.hpp"

#include "db/schema.hpp"

namespace arbitro::db {
namespace {

constexpr std::string_view sqlite_scheme = "sqlite:";

std::unique_ptr<sql::Backend> open_backend(const std::string& url, Database::IfAbsent if_absent) {
  if (url.starts_with(sqlite_scheme)) {
    return sql::open_sqlite(url.substr(sqlite_scheme.size()), if_absent);
  }
  if (url.starts_with("postgresql://") || url.starts_with("postgres://")) {
    return sql::open_postgres(url);
  }
  // The message leaves out the URL, which may contain a password.
  throw UsageError("a database's URL must be sqlite:FILE or postgresql://USER@HOST/NAME");
}

}  // namespace

Database::Database(const std::string& url, IfAbsent if_absent)
    : backend_(open_backend(url, if_absent)) {
  sql::migrate(*backend_, sql::migrations(), if_absent);
}

Database::~Database() = default;

std::string Database::description() const { return backend_->description(); }

void Database::ping() { sql::read_rows(*this, "SELECT version FROM arbitro_schema", {}); }

std::string database_url_in(const Path& data_folder) {
  return std::string(sqlite_scheme) + (data_folder / "site.db").string();
}

}  // namespace arbitro::db
