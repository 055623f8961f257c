// Writing zip files. libarchive stays behind this header.
#pragma once

#include <memory>
#include <string>

namespace arbitro::inline base {

/// The same entries always give the same bytes. Failures throw HostFault.
class ZipWriter {
 public:
  /// Appends to `file`, which it borrows.
  explicit ZipWriter(int file);
  ZipWriter(const ZipWriter&) = delete;
  ZipWriter& operator=(const ZipWriter&) = delete;
  ~ZipWriter();

  /// Adds the contents of the regular file `source` under a relative path in UTF-8.
  void add(const std::string& name, int source);

  /// Only now is the zip whole.
  void finish();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace arbitro::inline base
