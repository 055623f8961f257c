#pragma once

#include <mutex>
#include <optional>

#include "base/archive/zip_reader.hpp"
#include "base/log.hpp"
#include "base/os/work_folder.hpp"

namespace arbitro::inline base {

/// Unpacks zips into a temporary folder, which is deleted by clear() or by the destructor. The
/// class is thread-safe.
class Unpacker {
 public:
  /// Unpacks `zip` and returns the folder with its contents. The folder's name and its display name
  /// are both the zip's file name. Throws the same errors as unpack_zip().
  Path unpack(const Path& zip, const ArchiveLimits& limits = {});

  /// Like unpack(), but for any format that unpack_archive() reads.
  Path unpack_any(const Path& file, const ArchiveLimits& limits = {});

  /// Sets how names that are not UTF-8 are read. Never call it during an unpacking. By default,
  /// they are read as CP850, and a warning is logged.
  void set_encoding(LegacyEncoding encoding) { encoding_ = std::move(encoding); }
  const LegacyEncoding& encoding() const { return encoding_; }

  void clear();

 private:
  Path new_folder_for(const Path& file);

  LegacyEncoding encoding_{.notify = log_warning};
  std::mutex mutex_;
  std::optional<TemporaryFolder> folder_;
  std::size_t count_ = 0;
};

/// Returns the only subfolder of `folder`. Returns nullopt if that subfolder is a symbolic link, or
/// if `folder` also holds other folders or files. Hidden and junk entries are ignored.
std::optional<Path> sole_subfolder(const Path& folder);

}  // namespace arbitro::inline base
