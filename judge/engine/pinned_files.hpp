#pragma once

#include <vector>

#include "base/os/work_folder.hpp"
#include "engine/store.hpp"

namespace arbitro::engine {

/// The stored files that a long-running process keeps using, which no process may prune. Their
/// digests are listed in a temporary folder, which stays locked for as long as this object lives.
class PinnedFiles {
 public:
  /// The caller must hold the store's entries until it has added all the files.
  explicit PinnedFiles(const Store& store);

  void add(const File& file);

  /// Throws DamagedCache if any of the files is missing or damaged.
  void require_intact() const;

 private:
  TemporaryFolder folder_;
  Descriptor lock_;
  std::vector<File> files_;
};

}  // namespace arbitro::engine
