// Writes zip files. Callers need not include libarchive.
#pragma once

#include <memory>
#include <string>

namespace arbitro::inline base {

/// Writes a reproducible zip: the same entries always give the same bytes. Failures throw
/// HostFault.
class ZipWriter {
 public:
  /// Appends the zip to the file descriptor `file`, which the caller still owns.
  explicit ZipWriter(int file);
  ZipWriter(const ZipWriter&) = delete;
  ZipWriter& operator=(const ZipWriter&) = delete;
  ~ZipWriter();

  /// Adds the contents of the regular file `source` as the entry `name`, a relative path in UTF-8.
  void add(const std::string& name, int source, bool is_executable = false);

  /// Writes the end of the zip. The zip is not valid until this has been called.
  void finish();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace arbitro::inline base
