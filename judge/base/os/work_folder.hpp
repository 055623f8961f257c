// Lists and removes folders that an untrusted program has written to. Symbolic links in them are
// never followed.
#pragma once

#include <string>
#include <vector>

#include "base/os/descriptor.hpp"

namespace arbitro::inline base {

constexpr std::size_t max_work_files = 4096;

struct FolderEntry {
  std::string path;  ///< Relative to the folder that was scanned.
  bool regular = false;
  Bytes size = 0;  ///< 0 unless the entry is a regular file.
};

struct FolderScan {
  std::vector<FolderEntry> entries;
  /// False if the scan stopped early, at too many entries, too deep a tree or a permission error.
  bool complete = true;
};

/// Lists everything beneath `folder`, in bounded time. This is safe to call while the untrusted
/// program is still running.
FolderScan scan_folder(int folder);

/// Removes `path` and everything beneath it, whatever the depth and the permissions. No other
/// process may be writing there.
void remove_folder(const std::string& path);

/// Creates a private folder named `<prefix>-<process id>-<random>`, and removes it on destruction.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const std::string& prefix);
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() { remove_folder(path_); }

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace arbitro::inline base
