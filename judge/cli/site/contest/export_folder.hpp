// Writes a contest's grades, rules and sources to a folder, in contest/export_layout.hpp's layout.
#pragma once

#include "service/loaded_contest.hpp"

namespace arbitro::cli {

struct ExportCounts {
  std::size_t students = 0;
  std::size_t submissions = 0;
  std::size_t unknown_totals = 0;  ///< The students whose totals wait for a result.
};

/// Exports `loaded.problems`. The folder must be new, empty or an earlier export, which is
/// replaced.
ExportCounts export_contest(db::Database& database, const service::LoadedContest& loaded,
                            const Path& folder);

}  // namespace arbitro::cli
