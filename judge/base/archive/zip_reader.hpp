// Zip files. libarchive stays behind this header.
#pragma once

#include "base/errors.hpp"
#include "base/os/files.hpp"

namespace arbitro::inline base {

struct ArchiveLimits {
  std::size_t entries = 250'000;
  Bytes total = 8 * gibibyte;  ///< Unpacked.
  Bytes file = gibibyte;
};

/// A zip cannot be unpacked, because of what it holds.
class BadZip : public UsageError {
 public:
  /// `defect` is a clause that can stand alone, such as "it is not a zip file".
  BadZip(const std::string& message, std::string defect)
      : UsageError(message), defect_(std::move(defect)) {}
  const std::string& defect() const { return defect_; }

 private:
  std::string defect_;
};

/// Whether it is a regular file that starts as a zip does, or is named like one.
bool is_zip(const Path& file);

/// Unpacks a zip into a new folder, leaving out what macOS adds. Files keep their times.
///
/// Throws BadZip, naming the entry, if the zip is damaged, encrypted or past a limit, or if a
/// path or a link in it leads outside. What its list of entries shows is refused before any work.
void unpack_zip(const Path& zip, const Path& folder, const ArchiveLimits& limits = {});

}  // namespace arbitro::inline base
