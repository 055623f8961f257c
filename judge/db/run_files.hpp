// A bounded cache of the files that Jobe's callers store for their runs. Each owner chooses the ids
// of its own files, and can neither read nor replace another's.
#pragma once

#include <optional>

#include "base/units.hpp"
#include "db/database.hpp"

namespace arbitro::db {

/// When the files of all owners pass either bound, the least recently used ones are dropped.
constexpr Bytes all_run_files_size = 256 * mebibyte;
constexpr std::int64_t most_run_files = 10'000;

/// Stores the file, in place of any with the same owner and id.
void put_run_file(Database& database, const std::string& owner, const std::string& id,
                  std::string_view content);

/// Returns the file's size, or nullopt if it is not stored. This counts as a use of the file.
std::optional<Bytes> use_run_file(Database& database, const std::string& owner,
                                  const std::string& id);

std::optional<std::string> read_run_file(Database& database, const std::string& owner,
                                         const std::string& id);

}  // namespace arbitro::db
