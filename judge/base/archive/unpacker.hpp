#pragma once

#include <mutex>
#include <optional>

#include "base/archive/zip_reader.hpp"
#include "base/os/work_folder.hpp"

namespace arbitro::inline base {

/// Keeps unpacked zips in a temporary folder for as long as it lives. Safe from any thread.
class Unpacker {
 public:
  /// Returns a folder with the zip's contents. Both its name and its display name are the zip's
  /// file name. Throws as unpack_zip() does.
  Path unpack(const Path& zip, const ArchiveLimits& limits = {});

  void clear();

 private:
  std::mutex mutex_;
  std::optional<TemporaryFolder> folder_;
  std::size_t count_ = 0;
};

/// The one folder in `folder`, if there is nothing else in it but clutter.
std::optional<Path> sole_subfolder(const Path& folder);

}  // namespace arbitro::inline base
