#include "base/archive/zip_writer.hpp"

#include <archive.h>
#include <archive_entry.h>

#include "base/archive/utf8_locale.hpp"
#include "base/errors.hpp"
#include "base/os/descriptor.hpp"

namespace arbitro::inline base {

struct ZipWriter::Parts {
  void require(bool succeeded) const {
    if (succeeded) return;
    const char* reason = archive_error_string(zip.get());
    throw HostFault(std::string("cannot write a zip: ") + (reason != nullptr ? reason : ""));
  }

  std::unique_ptr<archive, decltype(&archive_write_free)> zip{archive_write_new(),
                                                              archive_write_free};
};

ZipWriter::ZipWriter(int file) : parts_(std::make_unique<Parts>()) {
  archive* zip = parts_->zip.get();
  parts_->require(archive_write_set_format_zip(zip) == ARCHIVE_OK &&
                  archive_write_set_bytes_in_last_block(zip, 1) == ARCHIVE_OK &&
                  archive_write_open_fd(zip, file) == ARCHIVE_OK);
}

ZipWriter::~ZipWriter() = default;

void ZipWriter::add(const std::string& name, int source, bool is_executable) {
  const Utf8Locale locale;
  archive* zip = parts_->zip.get();
  const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                            archive_entry_free);
  // No timestamp is set, so the entry is dated 1980 whatever the host's time zone.
  archive_entry_set_pathname(entry.get(), name.c_str());
  archive_entry_set_filetype(entry.get(), AE_IFREG);
  archive_entry_set_perm(entry.get(), is_executable ? 0755 : 0644);
  archive_entry_set_size(entry.get(), size_of(source));
  parts_->require(archive_write_header(zip, entry.get()) >= ARCHIVE_WARN);
  std::string buffer(256 * kibibyte, '\0');
  for (Bytes offset = 0;;) {
    const std::string_view part = read_at(source, offset, buffer);
    if (part.empty()) return;
    parts_->require(archive_write_data(zip, part.data(), part.size()) == std::ssize(part));
    offset += std::ssize(part);
  }
}

void ZipWriter::finish() { parts_->require(archive_write_close(parts_->zip.get()) == ARCHIVE_OK); }

}  // namespace arbitro::inline base
