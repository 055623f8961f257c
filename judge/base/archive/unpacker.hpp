#pragma once

#include <mutex>
#include <optional>

#include "base/archive/zip_reader.hpp"
#include "base/os/work_folder.hpp"

namespace arbitro::inline base {

/// Unpacks zips into a temporary folder, which is deleted by clear() or by the destructor. The
/// class is thread-safe.
class Unpacker {
 public:
  /// Unpacks `zip` and returns the folder with its contents. The folder's name and its display name
  /// are both the zip's file name. Throws the same errors as unpack_zip().
  Path unpack(const Path& zip, const ArchiveLimits& limits = {});

  void clear();

 private:
  std::mutex mutex_;
  std::optional<TemporaryFolder> folder_;
  std::size_t count_ = 0;
};

/// Returns the only subfolder of `folder`. Returns nullopt if that subfolder is a symbolic link, or
/// if `folder` also holds other folders or files. Hidden and junk entries are ignored.
std::optional<Path> sole_subfolder(const Path& folder);

}  // namespace arbitro::inline base
