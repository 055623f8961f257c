// Folders that an untrusted program has written to. Links in them are never followed.
#pragma once

#include <string>
#include <vector>

#include "base/os/descriptor.hpp"

namespace arbitro::inline base {

constexpr std::size_t most_work_files = 4096;

struct FolderEntry {
  std::string path;  ///< Relative to the folder that was surveyed.
  bool regular = false;
  Bytes size = 0;  ///< 0 unless regular.
};

struct FolderSurvey {
  std::vector<FolderEntry> entries;
  /// False if the folder holds too many entries, or ones that are too deep or locked.
  bool complete = true;
};

/// Lists everything beneath `folder`, in bounded time. Safe while the program still runs.
FolderSurvey survey_folder(int folder);

/// Removes `path` and all beneath it, however deep or locked. Nothing else may be writing there.
void remove_folder(const std::string& path);

/// A new private folder named `<prefix>-<process id>-<random>`, removed with this object.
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
