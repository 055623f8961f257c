#include "db/sql.hpp"

namespace arbitro::sql {

std::unique_ptr<Backend> open_postgres(const std::string& /*url*/) {
  throw UsageError("this build cannot use PostgreSQL");
}

}  // namespace arbitro::sql
