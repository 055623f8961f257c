#include "cli/folder_watch.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace arbitro::cli {
namespace {

constexpr auto poll_interval = std::chrono::milliseconds(200);
/// A large folder is polled less often, so that waiting takes at most a tenth of a processor.
constexpr auto pause_per_file = std::chrono::microseconds(100);

bool is_editor_backup(const std::string& name) {
  return name.ends_with('~') || (name.starts_with('#') && name.ends_with('#'));
}

}  // namespace

FolderWatch::FolderWatch(const std::set<Path>& folders, const std::vector<Path>& ignored) {
  std::error_code error;
  for (const Path& folder : folders) folders_.insert(weakly_canonical(folder, error));
  for (const Path& path : ignored) ignored_.insert(weakly_canonical(absolute(path, error), error));
  for (const char* stream : {"/proc/self/fd/1", "/proc/self/fd/2"})
    ignored_.insert(std::filesystem::read_symlink(stream, error));
  start_ = snapshot();
}

std::vector<Path> FolderWatch::wait_for_change() const {
  Snapshot now = snapshot_after_pause();
  for (Snapshot before = start_; now == start_ || now != before;) {
    before = std::move(now);
    now = snapshot_after_pause();
  }
  Snapshot differing;
  std::ranges::set_symmetric_difference(start_, now, std::inserter(differing, differing.end()));
  std::vector<Path> changed;
  for (const auto& [path, state] : differing) changed.push_back(path);
  return changed;
}

FolderWatch::Snapshot FolderWatch::snapshot() const {
  using Walk = std::filesystem::recursive_directory_iterator;
  Snapshot files;
  for (const Path& folder : folders_) {
    // A folder that vanishes ends the walk early. The next snapshot then differs, and is used.
    std::error_code error;
    for (Walk walk(folder, std::filesystem::directory_options::skip_permission_denied, error);
         !error && walk != Walk(); walk.increment(error)) {
      const Path& path = walk->path();
      const std::string name = path.filename();
      struct stat status{};
      if (is_hidden_or_junk(name) || is_editor_backup(name) || ignored_.contains(path)) {
        walk.disable_recursion_pending();
      } else if (stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode)) {
        files[path] = {static_cast<std::int64_t>(status.st_ino), status.st_size,
                       status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
      }
    }
  }
  return files;
}

FolderWatch::Snapshot FolderWatch::snapshot_after_pause() const {
  std::this_thread::sleep_for(poll_interval + pause_per_file * std::ssize(start_));
  return snapshot();
}

}  // namespace arbitro::cli
