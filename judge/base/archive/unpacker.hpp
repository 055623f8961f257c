#pragma once

#include <mutex>
#include <optional>

#include "base/archive/zip_reader.hpp"
#include "base/os/work_folder.hpp"

namespace arbitro::inline base {

/// Keeps unpacked zips in a temporary folder for as long as it lives. Safe from any thread.
class Unpacker {
 public:
  /// A folder with the zip's contents, which has the zip's own name. Throws as unpack_zip() does.
  Path unpack(const Path& zip, const ArchiveLimits& limits = {});

  /// Turns "/tmp/.../a.zip/b" into "a.zip/b", wherever it stands in a text.
  std::string without_scratch(std::string text);

  void clear();

 private:
  std::mutex mutex_;
  std::optional<TemporaryFolder> folder_;
  std::size_t count_ = 0;
};

/// The one folder in `folder`, if there is nothing else in it but clutter.
std::optional<Path> sole_subfolder(const Path& folder);

}  // namespace arbitro::inline base
