// Finds the lists of teams in a folder or a zip, such as an ICPC contest package.
#pragma once

#include "base/archive/zip_reader.hpp"
#include "contest/team_lists/team_list.hpp"

namespace arbitro::contest {

class TeamFiles {
 public:
  explicit TeamFiles(ArchiveLimits limits = {}) : limits_(limits) { limits_.breaks_links = true; }

  /// Adds a file, or the lists in a folder or a zip. Throws UsageError if those hold none.
  void add(const Path& path);
  /// Like add(), for a file or a zip that is in memory.
  void add(const TeamFile& file);

  const std::vector<TeamFile>& files() const { return files_; }

  /// Calls parse_team_files(), and adds a warning for each file that another was preferred to.
  TeamList parse(const LegacyEncoding& encoding) const;

 private:
  void add_zip(const Path& zip, const std::string& shown);
  void add_folder(const Path& folder, const Path& shown);
  bool add_lists_in(const Path& folder, const Path& shown);

  ArchiveLimits limits_;
  std::vector<TeamFile> files_;
  std::vector<Diagnostic> warnings_;
};

}  // namespace arbitro::contest
