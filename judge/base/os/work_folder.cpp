#include "base/os/work_folder.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "base/errors.hpp"

namespace arbitro::inline base {
namespace {

constexpr int folder_flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW;
constexpr int max_folder_depth = 32;
constexpr std::size_t max_path_length = 2048;

bool scan_recursively(int folder, const std::string& prefix, int depth,
                      std::vector<FolderEntry>& entries) {
  for (const std::string& name : list_folder(folder, max_work_files + 1)) {
    struct stat status{};
    if (fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) < 0) {
      if (errno == EACCES) return false;
      continue;
    }
    const bool regular = S_ISREG(status.st_mode);
    entries.push_back({prefix + name, regular, regular ? status.st_size : 0});
    if (entries.size() > max_work_files || prefix.size() > max_path_length) return false;
    if (!S_ISDIR(status.st_mode)) continue;
    const Descriptor inner = try_open(name, folder_flags, folder);
    if (depth == max_folder_depth || (!inner && errno == EACCES)) return false;
    if (inner && !scan_recursively(inner.get(), prefix + name + "/", depth + 1, entries))
      return false;
  }
  return true;
}

bool remove_entry(int folder, const std::string& name) {
  return unlinkat(folder, name.c_str(), 0) == 0 ||
         unlinkat(folder, name.c_str(), AT_REMOVEDIR) == 0;
}

}  // namespace

FolderScan scan_folder(int folder) {
  FolderScan result;
  result.complete = scan_recursively(folder, "", 0, result.entries);
  return result;
}

void remove_folder(const std::string& path) {
  const Descriptor top = try_open(path, folder_flags);
  // Nested folders are moved up into the top folder instead of being entered recursively, so a tree
  // of any depth needs only a fixed number of file descriptors.
  std::vector<std::string> pending = list_folder(top.get());
  std::size_t moved = 0;
  while (!pending.empty()) {
    const std::string name = std::move(pending.back());
    pending.pop_back();
    if (remove_entry(top.get(), name) || errno != ENOTEMPTY) continue;
    fchmodat(top.get(), name.c_str(), S_IRWXU, 0);
    const Descriptor folder = try_open(name, folder_flags, top.get());
    for (const std::string& inner : list_folder(folder.get())) {
      if (remove_entry(folder.get(), inner) || errno != ENOTEMPTY) continue;
      fchmodat(folder.get(), inner.c_str(), S_IRWXU, 0);
      do {
        pending.push_back("moved-" + std::to_string(moved++));
      } while (faccessat(top.get(), pending.back().c_str(), F_OK, AT_SYMLINK_NOFOLLOW) == 0);
      renameat(folder.get(), inner.c_str(), top.get(), pending.back().c_str());
    }
    remove_entry(top.get(), name);
  }
  rmdir(path.c_str());
}

TemporaryFolder::TemporaryFolder(const std::string& prefix)
    : path_(prefix + "-" + std::to_string(getpid()) + "-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throw_system_fault("make the folder " + path_);
}

}  // namespace arbitro::inline base
