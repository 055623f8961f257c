#include "contest/team_lists/team_files.hpp"

#include <algorithm>
#include <array>

#include "base/os/work_folder.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::contest {
namespace {

/// A package may have one list in several formats. Each text has the newest first.
constexpr std::array<std::string_view, 4> list_names{
    "groups.json groups.yaml groups.yml groups.tsv",
    "organizations.json organisations.json organizations.yaml organizations.yml",
    "teams.json teams.yaml teams.yml teams2.tsv teams.tsv teams.csv",
    "accounts.json accounts.yaml accounts.yml accounts.tsv"};

TemporaryFolder scratch_folder() {
  return TemporaryFolder(std::filesystem::temp_directory_path() / "arbitro-teams");
}

}  // namespace

void TeamFiles::add(const Path& path) {
  if (std::error_code ignored; is_directory(path, ignored)) {
    add_folder(path, path);
  } else if (is_zip(path)) {
    add_zip(path, path);
  } else {
    files_.push_back({path, read_file(path, largest_team_lists)});
  }
}

void TeamFiles::add(const TeamFile& file) {
  if (!file.bytes.starts_with("PK\3\4")) {
    files_.push_back(file);
    return;
  }
  const TemporaryFolder folder = scratch_folder();
  const Path zip = Path(folder.path()) / "sent.zip";
  replace_file(zip, file.bytes);
  add_zip(zip, file.name);
}

void TeamFiles::add_zip(const Path& zip, const std::string& shown) {
  const TemporaryFolder folder = scratch_folder();
  const Path place = Path(folder.path()) / "unpacked";
  try {
    unpack_zip(zip, place, limits_);
  } catch (const BadZip& error) {
    throw UsageError("cannot unpack " + printable(shown) + ": " + error.defect());
  }
  add_folder(place, shown);
}

void TeamFiles::add_folder(const Path& folder, const Path& shown) {
  if (add_lists_in(folder, shown)) return;
  const std::vector<std::string> inner = folder_names_in(folder);
  if (inner.size() == 1 && add_lists_in(folder / inner[0], shown / inner[0])) return;
  throw UsageError(printable(shown.native()) +
                   " holds no file such as teams.json, teams.tsv, teams.csv or accounts.yaml; if "
                   "it is a spreadsheet, save it as CSV");
}

bool TeamFiles::add_lists_in(const Path& folder, const Path& shown) {
  std::vector<Path> present;
  // Older packages have the lists in one of these subfolders.
  for (const char* place : {"", "registration", "config"}) {
    for (const std::string& name : file_names_in(folder / place))
      present.push_back(Path(place) / name);
  }
  const std::size_t before = files_.size();
  for (const std::string_view names : list_names) {
    const std::size_t chosen = files_.size();
    for (const std::string& name : words_of(names)) {
      for (const Path& file : present) {
        if (lower_case(file.filename().native()) != name) continue;
        if (files_.size() == chosen) {
          files_.push_back({shown / file, read_file(folder / file, largest_team_lists)});
        } else {
          warnings_.push_back({shown / file, 0, "skipped for " + printable(files_.back().name)});
        }
      }
    }
  }
  return files_.size() > before;
}

TeamList TeamFiles::parse(const LegacyEncoding& encoding) const {
  TeamList list = parse_team_files(files_, encoding);
  list.warnings.insert(list.warnings.begin(), warnings_.begin(), warnings_.end());
  return list;
}

}  // namespace arbitro::contest
