#include "base/archive/entry_reader.hpp"

#include <fmt/core.h>

#include "base/archive/zip_reader.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::inline base {

EntryReader::EntryReader(ArchiveSource source, const char* options)
    : source_(std::move(source)), file_(open_regular_file(source_.file)) {
  archive* reader = archive_.get();
  if (source_.kind == ArchiveKind::zip) {
    archive_read_support_format_zip_seekable(reader);
  } else if (source_.kind == ArchiveKind::zip_from_start) {
    archive_read_support_format_zip_streamable(reader);
  } else {
    // libarchive's other filters are left out, because some of them start external programs.
    for (const auto enable : {archive_read_support_format_tar, archive_read_support_format_7zip,
                              archive_read_support_format_rar, archive_read_support_format_rar5,
                              archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                              archive_read_support_filter_xz, archive_read_support_filter_zstd})
      enable(reader);
  }
  opened_ = archive_read_set_options(reader, options) == ARCHIVE_OK &&
            archive_read_open_fd(reader, file_.get(), 64 * kibibyte) == ARCHIVE_OK;
}

Bytes EntryReader::bytes_expanded() const {
  return archive_filter_count(archive_.get()) > 1 ? archive_filter_bytes(archive_.get(), 0) : 0;
}

int EntryReader::try_next() {
  const int status = archive_read_next_header(archive_.get(), &entry_);
  if (status != ARCHIVE_OK && status != ARCHIVE_WARN) return status;
  const char* name = archive_entry_pathname(entry_);
  // The name is decoded first, because the second byte of a Japanese letter can be a backslash.
  name_ = replace_all(source_.decode_name(name != nullptr ? name : ""), "\\", "/");
  return ARCHIVE_OK;
}

bool EntryReader::next() {
  const int status = try_next();
  if (status == ARCHIVE_OK || status == ARCHIVE_EOF) return status == ARCHIVE_OK;
  if (!name_.empty()) refuse("or the entry after it cannot be unpacked: " + last_error());
  const std::string predicate = " cannot be unpacked: " + last_error();
  throw BadZip(display_name(source_.file) + predicate, "it" + predicate);
}

std::string_view EntryReader::read(std::span<char> buffer) {
  const ssize_t count = archive_read_data(archive_.get(), buffer.data(), buffer.size());
  if (count < 0) refuse("cannot be unpacked: " + last_error());
  return {buffer.data(), static_cast<std::size_t>(count)};
}

void EntryReader::refuse(const std::string& name, std::string_view why) const {
  const std::string defect = fmt::format("the entry '{}' {}", printable(abridge(name, 300)), why);
  throw BadZip(display_name(source_.file) + ": " + defect, defect);
}

std::string EntryReader::last_error() const {
  const char* reason = archive_error_string(archive_.get());
  return printable(trim(reason != nullptr ? reason : "it is damaged"));
}

}  // namespace arbitro::inline base
