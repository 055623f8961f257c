#pragma once

#include "base/os/files.hpp"
#include "cli/options.hpp"

namespace arbitro::cli {

struct SitePlace {
  std::string url;  ///< For a Database.
  Path folder;      ///< With the SQLite file; empty for PostgreSQL.
};

/// By --db, --data or $ARBITRO_DB; else beside the contest's file; else that of the practice site.
SitePlace site_place(const Options& options);

/// Makes the folder, for its owner alone, if there is to be one and it is not there.
void prepare(const SitePlace& place);

}  // namespace arbitro::cli
