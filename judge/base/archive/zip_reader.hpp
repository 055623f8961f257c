// Unpacks zips and other archives that may be damaged or malicious. Callers need not include
// libarchive.
#pragma once

#include "base/errors.hpp"
#include "base/os/files.hpp"
#include "base/text/legacy_encoding.hpp"

namespace arbitro::inline base {

struct ArchiveLimits {
  std::size_t entries = 250'000;
  Bytes total = 8 * gibibyte;  ///< Maximum size of all files together, once unpacked.
  Bytes file = gibibyte;
  /// Unpack each symbolic link as one that leads nowhere, instead of refusing one that leads
  /// outside.
  bool breaks_links = false;
};

/// Thrown when an archive cannot be unpacked because of its contents.
class BadZip : public UsageError {
 public:
  /// `defect` is a clause that can stand alone, such as "it is not a zip file".
  BadZip(const std::string& message, std::string defect)
      : UsageError(message), defect_(std::move(defect)) {}
  const std::string& defect() const { return defect_; }

 private:
  std::string defect_;
};

/// Returns whether `file` is a regular file with the extension ".zip" or the zip signature.
bool is_zip(const Path& file);

/// Unpacks a zip into a new folder, skipping the metadata that macOS adds. Files keep their
/// modification times. Names that are not UTF-8 are read in `encoding`, or by default as CP850.
///
/// Throws BadZip, naming the entry, if the zip is damaged, encrypted or over a limit, or if a path
/// or a link in it leads outside the folder. Errors that are visible in the zip's list of entries
/// are reported before any file is written.
void unpack_zip(const Path& zip, const Path& folder, const ArchiveLimits& limits = {},
                const LegacyEncoding& encoding = {});

/// Returns a file name without an archive's extension, such as ".zip", ".7z" or ".tar.gz". Returns
/// any other name unchanged.
std::string without_archive_extension(const std::string& name);

inline bool has_archive_extension(const std::string& name) {
  return without_archive_extension(name) != name;
}

/// Like unpack_zip(), but also reads tar (plain or compressed), 7z and rar. The format is
/// recognised by the file's contents.
void unpack_archive(const Path& file, const Path& folder, const ArchiveLimits& limits = {},
                    const LegacyEncoding& encoding = {});

}  // namespace arbitro::inline base
