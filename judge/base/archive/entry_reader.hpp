// Steps through an archive's entries with libarchive. Only files in this folder include it.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "base/archive/utf8_locale.hpp"
#include "base/os/files.hpp"

namespace arbitro::inline base {

enum class ArchiveKind {
  zip,             ///< A zip, whose entries are found through the index at its end.
  zip_from_start,  ///< A zip that is read in sequence, which also works if it is truncated.
  other            ///< A tar, a 7z or a rar.
};

struct ArchiveSource {
  Path file;
  ArchiveKind kind = ArchiveKind::zip;
  /// Converts an entry's name to UTF-8.
  std::function<std::string(std::string_view)> decode_name;
};

class EntryReader {
 public:
  /// `options` is in the syntax of archive_read_set_options().
  explicit EntryReader(ArchiveSource source, const char* options = "");

  bool is_open() const { return opened_; }
  archive_entry* entry() const { return entry_; }
  const std::string& name() const { return name_; }
  /// Returns what messages call the file: "zip" or "archive".
  std::string noun() const { return source_.kind == ArchiveKind::other ? "archive" : "zip"; }
  /// Returns how much of a compressed tar has been decompressed, or 0 for any other archive.
  Bytes bytes_expanded() const;

  /// Advances to the next entry, and returns libarchive's status code. A warning counts as success.
  int try_next();
  /// Advances to the next entry, or returns false at the end. Throws BadZip if it is damaged.
  bool next();

  /// Returns the next part of the current entry, which is empty at its end. Throws BadZip.
  std::string_view read(std::span<char> buffer);

  /// These throw BadZip with the message "the entry '<name>' <why>".
  [[noreturn]] void refuse(std::string_view why) const { refuse(name_, why); }
  [[noreturn]] void refuse(const std::string& name, std::string_view why) const;

 private:
  std::string last_error() const;

  Utf8Locale locale_;
  ArchiveSource source_;
  Descriptor file_;
  std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(),
                                                                  archive_read_free};
  bool opened_ = false;
  archive_entry* entry_ = nullptr;
  std::string name_;
};

}  // namespace arbitro::inline base
