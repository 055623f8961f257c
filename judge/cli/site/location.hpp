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

  /// Returns the site that --db, --data or $ARBITRO_DB names. If none is set, the site is in a
  /// folder beside `contest_file` (contest.yaml gives contest-data). If `contest_file` is empty
  /// too, returns the practice site.
  SiteLocation location(const std::string& contest_file = "") const;
};

/// Creates the site's folder, accessible only to its owner. Does nothing if the folder exists or
/// the site needs none.
void make_site_folder(const SiteLocation& location);

/// Like make_site_folder(), with a warning if the folder is missing. Adding to a site before its
/// first start is allowed, but a missing folder may also mean that its name was misspelt.
void make_site_folder_with_warning(const SiteLocation& location);

}  // namespace arbitro::cli
