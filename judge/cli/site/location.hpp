// Finds a site's database.
#pragma once

#include "base/os/files.hpp"
#include "cli/options.hpp"

namespace arbitro::cli {

struct SiteLocation {
  std::string url;  ///< The address to open a Database with.
  Path folder;      ///< The folder that holds the SQLite file. It is empty for PostgreSQL.
};

/// The options --data and --db.
struct DatabaseOptions {
  std::string data;
  std::string database;

  void declare(OptionList& options);

  /// Returns the site that --db, --data or $ARBITRO_DB names. With none of them, returns the folder
  /// beside `contest_file`, or the practice site if that is empty.
  SiteLocation location(const std::string& contest_file = "") const;
};

/// Makes the site's folder, readable by its owner only, if it needs one that does not exist yet.
void make_site_folder(const SiteLocation& location);

}  // namespace arbitro::cli
