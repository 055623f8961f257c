#include "formats/git_work_tree.hpp"

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace arbitro::formats {
namespace {

std::optional<uid_t> owner_of(const Path& path) {
  struct stat status{};
  if (lstat(path.c_str(), &status) < 0) return std::nullopt;
  return status.st_uid;
}

/// Returns an empty path if the user is unknown.
Path home_folder_of(uid_t user) {
  passwd entry{};
  passwd* found = nullptr;
  std::string buffer(16 * kibibyte, '\0');
  getpwuid_r(user, &entry, buffer.data(), buffer.size(), &found);
  return found == nullptr ? Path() : Path(entry.pw_dir);
}

bool holds_home_folder(const Path& tree, uid_t owner) {
  const std::array homes{Path(environment_value("HOME")), home_folder_of(geteuid()),
                         home_folder_of(owner)};
  return std::ranges::any_of(homes, [&](const Path& home) {
    std::error_code missing;
    const Path real = canonical(home, missing);
    return !missing && is_within(real, tree);
  });
}

}  // namespace

std::optional<Path> git_work_tree_of(const Path& folder) {
  const Path start = canonical(folder);
  for (Path tree = start; tree.has_relative_path(); tree = tree.parent_path()) {
    // In a submodule or a linked work tree, .git is a file.
    const std::optional<uid_t> owner = owner_of(tree / ".git");
    if (!owner) continue;
    const bool is_trusted = owner == geteuid() || owner == owner_of(start);
    if (!is_trusted || holds_home_folder(tree, *owner)) return std::nullopt;
    return tree;
  }
  return std::nullopt;
}

}  // namespace arbitro::formats
