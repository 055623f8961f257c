#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <set>

#include "base/os/files.hpp"

namespace arbitro::cli {

/// Notices changes to the files in some folders, from the moment that it is constructed. It polls,
/// because inotify misses changes on network drives and on folders shared with a virtual machine.
///
/// Hidden files, editors' backups, and the files that stdout and stderr go to are not watched.
class FolderWatch {
 public:
  /// A folder need not exist yet. `ignored` names further files and folders that are not watched.
  FolderWatch(const std::set<Path>& folders, const std::vector<Path>& ignored);

  /// Waits until a file is added, changed or removed, and then until the changes have paused.
  /// Returns the paths of those files.
  std::vector<Path> wait_for_change() const;

 private:
  /// Each file's inode, size, and time of last change in seconds and nanoseconds.
  using Snapshot = std::map<Path, std::array<std::int64_t, 4>>;

  Snapshot snapshot() const;
  Snapshot snapshot_after_pause() const;

  std::set<Path> folders_;
  std::set<Path> ignored_;
  Snapshot start_;
};

}  // namespace arbitro::cli
