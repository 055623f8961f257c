#include "cli/site_place.hpp"

#include "cli/locations.hpp"
#include "db/database.hpp"

namespace arbitro::cli {

SitePlace site_place(const Options& options) {
  std::string url = options.database;
  if (url.empty() && options.data.empty()) url = environment_value("ARBITRO_DB");
  if (!url.empty()) {
    constexpr std::string_view sqlite = "sqlite:";
    return {url, url.starts_with(sqlite) && url != sqlite
                     ? absolute(Path(url.substr(sqlite.size()))).parent_path()
                     : Path()};
  }
  Path folder = options.data;
  if (folder.empty())
    folder = options.contest.empty() ? practice_folder()
                                     : Path(options.contest).replace_extension().concat("-data");
  folder = absolute(folder).lexically_normal();
  return {db::database_url_in(folder), folder};
}

void prepare(const SitePlace& place) {
  if (std::error_code ignored; place.folder.empty() || is_directory(place.folder, ignored)) return;
  make_folder(place.folder);
  permissions(place.folder, std::filesystem::perms::owner_all);
}

}  // namespace arbitro::cli
