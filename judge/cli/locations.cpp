#include "cli/locations.hpp"

#include "base/errors.hpp"

namespace arbitro::cli {
namespace {

Path program_folder() { return std::filesystem::read_symlink("/proc/self/exe").parent_path(); }

/// Returns the `arbitro` folder inside the XDG base folder that `variable` names, by default
/// `in_home` under $HOME. Returns an empty path if neither is set.
Path user_folder(const std::string& variable, const std::string& in_home) {
  if (const Path base = environment_value(variable); base.is_absolute()) return base / "arbitro";
  const Path home = environment_value("HOME");
  return home.empty() ? "" : home / in_home / "arbitro";
}

}  // namespace

Path sandbox_helper() { return program_folder() / "arbitro-sandbox"; }
Path sandbox_probe() { return program_folder() / "arbitro-probe"; }
Path program_named(const std::string& name) { return program_folder() / name; }

Path bundle_folder() { return program_folder().parent_path() / "share" / "arbitro"; }

std::vector<Path> library_folders() {
  return {bundle_folder() / "generators" / "lib", bundle_folder() / "checkers" / "lib"};
}

std::vector<Path> language_files() {
  std::vector<Path> files{bundle_folder() / "languages.yaml"};
  const Path chosen = environment_value("ARBITRO_LANGUAGES");
  const Path usual = user_folder("XDG_CONFIG_HOME", ".config") / "languages.yaml";
  if (std::error_code ignored; !chosen.empty() || (usual.is_absolute() && exists(usual, ignored))) {
    files.push_back(chosen.empty() ? usual : chosen);
  }
  return files;
}

Path katex_folder() { return bundle_folder() / "katex"; }
Path codemirror_folder() { return bundle_folder() / "codemirror"; }

Path practice_folder() {
  const Path folder = user_folder("XDG_DATA_HOME", ".local/share");
  if (folder.empty()) throw UsageError("there is no home folder for the site; give --data");
  return folder / "practice";
}

Path cache_folder() {
  Path folder = environment_value("ARBITRO_CACHE");
  if (folder.empty()) folder = user_folder("XDG_CACHE_HOME", ".cache");
  if (folder.empty()) throw HostFault("there is no home folder for the cache; set ARBITRO_CACHE");
  return folder;
}

Bytes cache_bound() {
  const std::string chosen = environment_value("ARBITRO_CACHE_SIZE");
  const auto bound = chosen.empty() ? 4 * gibibyte : parse_bytes(chosen);
  if (!bound) throw UsageError("ARBITRO_CACHE_SIZE is '" + chosen + "', not a size such as 2GiB");
  return *bound;
}

}  // namespace arbitro::cli
