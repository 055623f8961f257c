#include "cli/site/location.hpp"

#include "base/log.hpp"
#include "cli/locations.hpp"
#include "db/database.hpp"

namespace arbitro::cli {

void DatabaseOptions::declare(OptionList& options) {
  options.text("--data", "DIR", data, "The folder with the site's database");
  options.text("--db", "URL", database, "Or postgresql://...; by default $ARBITRO_DB").excludes =
      "--data";
}

SiteLocation DatabaseOptions::location(const std::string& contest_file) const {
  std::string url = database;
  if (url.empty() && data.empty()) url = environment_value("ARBITRO_DB");
  if (!url.empty()) {
    constexpr std::string_view sqlite = "sqlite:";
    return {url, url.starts_with(sqlite) && url != sqlite
                     ? absolute(Path(url.substr(sqlite.size()))).parent_path()
                     : Path()};
  }
  Path folder = data;
  if (folder.empty())
    folder = contest_file.empty() ? practice_folder()
                                  : Path(contest_file).replace_extension().concat("-data");
  folder = absolute(folder).lexically_normal();
  return {db::database_url_in(folder), folder};
}

void make_site_folder(const SiteLocation& location) {
  if (std::error_code ignored; location.folder.empty() || is_directory(location.folder, ignored))
    return;
  make_folder(location.folder);
  permissions(location.folder, std::filesystem::perms::owner_all);
}

void make_site_folder_with_warning(const SiteLocation& location) {
  if (std::error_code ignored; !location.folder.empty() && !exists(location.folder, ignored))
    log_warning("there was no site in " + location.folder.string() + ", so this makes a new one");
  make_site_folder(location);
}

}  // namespace arbitro::cli
