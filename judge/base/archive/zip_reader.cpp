#include "base/archive/zip_reader.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <memory>

#include <fmt/core.h>

#include "base/archive/utf8_locale.hpp"
#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::inline base {
namespace {

class ZipReader {
 public:
  /// If `use_central_directory` is set, finds the entries through the index at the end of the zip.
  /// Otherwise reads them in sequence from the start, which also works on a truncated zip.
  ZipReader(const Path& zip, bool use_central_directory)
      : zip_(zip), file_(open_regular_file(zip)) {
    if (use_central_directory) {
      archive_read_support_format_zip_seekable(archive_.get());
    } else {
      archive_read_support_format_zip_streamable(archive_.get());
    }
    opened_ = archive_read_open_fd(archive_.get(), file_.get(), 64 * kibibyte) == ARCHIVE_OK;
  }

  bool is_open() const { return opened_; }
  archive_entry* entry() const { return entry_; }
  const std::string& name() const { return name_; }

  /// Advances to the next entry, and returns libarchive's status code. A warning counts as success.
  int try_next() {
    const int status = archive_read_next_header(archive_.get(), &entry_);
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) return status;
    const char* name = archive_entry_pathname(entry_);
    name_ = replace_all(to_utf8(name != nullptr ? name : "", legacy_zip_encoding), "\\", "/");
    return ARCHIVE_OK;
  }

  bool next() {
    const int status = try_next();
    if (status != ARCHIVE_OK && status != ARCHIVE_EOF) refuse_as_damaged("or the entry after it ");
    return status == ARCHIVE_OK;
  }

  std::string_view read(std::span<char> buffer) {
    const ssize_t count = archive_read_data(archive_.get(), buffer.data(), buffer.size());
    if (count < 0) refuse_as_damaged("");
    return {buffer.data(), static_cast<std::size_t>(count)};
  }

  [[noreturn]] void refuse(std::string_view why) const { refuse(name_, why); }
  [[noreturn]] void refuse(const std::string& name, std::string_view why) const {
    const std::string defect = fmt::format("the entry '{}' {}", printable(abridge(name, 300)), why);
    throw BadZip(display_name(zip_) + ": " + defect, defect);
  }

 private:
  [[noreturn]] void refuse_as_damaged(std::string_view which) const {
    const char* reason = archive_error_string(archive_.get());
    refuse(fmt::format("{}cannot be unpacked: {}", which, trim(reason != nullptr ? reason : "")));
  }

  Utf8Locale locale_;
  const Path& zip_;
  Descriptor file_;
  std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(),
                                                                  archive_read_free};
  bool opened_ = false;
  archive_entry* entry_ = nullptr;
  std::string name_;
};

/// Throws BadZip for a file with no central directory, naming its last readable entry, if any.
[[noreturn]] void refuse_truncated_zip(const Path& zip, const ArchiveLimits& limits) {
  ZipReader reader(zip, false);
  for (std::size_t seen = 0; reader.is_open() && seen < limits.entries; ++seen) {
    if (reader.try_next() != ARCHIVE_OK) break;
  }
  if (reader.name().empty()) {
    const std::string predicate = " is not a zip file, or is cut short";
    throw BadZip(display_name(zip) + predicate, "it" + predicate);
  }
  reader.refuse("is the last that can be seen: the zip is cut short, so copy or download it again");
}

/// Returns the relative path to which the current entry is unpacked, or an empty path if the entry
/// is skipped, as macOS metadata is. Throws BadZip if the name is unsafe or too long.
Path destination_of(const ZipReader& reader) {
  const std::string& name = reader.name();
  const std::vector<std::string> parts = split(name, '/');
  if (name.starts_with('/') || (name.size() > 2 && name.substr(1, 2) == ":/") ||
      std::ranges::count(parts, "..") > 0) {
    reader.refuse("leads outside the zip");
  }
  if (name.empty()) reader.refuse("has no name, or one that is not valid text");
  if (name.size() > 1024 || parts.size() > 64)
    reader.refuse("is past the limit of 1024 bytes or 64 folders");
  Path place;
  for (const std::string& part : parts) {
    if (part == "__MACOSX" || part.starts_with("._")) return {};
    if (part != ".") place /= part;
  }
  return place;
}

/// Checks every entry's name, size and link target without unpacking anything. Throws BadZip.
void check_entries(const Path& zip, const ArchiveLimits& limits) {
  ZipReader reader(zip, true);
  if (!reader.is_open()) refuse_truncated_zip(zip, limits);
  std::size_t entries = 0;
  Bytes total = 0;
  while (reader.next()) {
    const Path place = destination_of(reader);
    const Bytes size = archive_entry_size(reader.entry());
    if (++entries > limits.entries) {
      reader.refuse(fmt::format("is past the limit of {} entries", limits.entries));
    }
    if (size < 0 || size > limits.file) {
      reader.refuse("unpacks to more than the limit of " + format_bytes(limits.file));
    }
    total += size;
    if (total > limits.total) {
      reader.refuse("takes the zip past the limit of " + format_bytes(limits.total) + " unpacked");
    }
    if (archive_entry_is_encrypted(reader.entry()) != 0) reader.refuse("is encrypted");
    const char* target = archive_entry_symlink(reader.entry());
    if (target != nullptr &&
        (target[0] == '/' ||
         *(place.parent_path() / target / "x").lexically_normal().begin() == "..")) {
      reader.refuse(fmt::format("is a link that leads outside the zip, to {}", printable(target)));
    }
  }
}

void refuse_clash(const ZipReader& reader, const std::string& name, int error) {
  if (error == ENAMETOOLONG) reader.refuse(name, "has too long a name");
  if (error == EEXIST || error == ENOTDIR || error == EISDIR) reader.refuse(name, "is there twice");
  throw_system_fault("unpack " + printable(name), error);
}

void write_entry(ZipReader& reader, const Path& path, std::span<char> buffer) {
  const Descriptor file = try_open(path, O_WRONLY | O_CREAT | O_EXCL);
  if (!file) refuse_clash(reader, reader.name(), errno);
  Bytes left = archive_entry_size(reader.entry());
  for (std::string_view part; !(part = reader.read(buffer)).empty();) {
    left -= std::ssize(part);
    if (left < 0) reader.refuse("is larger than the zip says");
    write_all(file.get(), part, "unpack " + printable(reader.name()));
  }
  const timespec time{archive_entry_mtime(reader.entry())};
  futimens(file.get(), std::array{time, time}.data());
}

}  // namespace

bool is_zip(const Path& file) {
  if (std::error_code ignored; !is_regular_file(file, ignored)) return false;
  return lower_case(file.extension().native()) == ".zip" ||
         read_start(open_regular_file(file).get(), 4) == "PK\3\4";
}

void unpack_zip(const Path& zip, const Path& folder, const ArchiveLimits& limits) {
  check_entries(zip, limits);
  create_directories(folder);
  ZipReader reader(zip, true);
  std::string buffer(256 * kibibyte, '\0');
  std::vector<std::pair<Path, std::string>> links;
  while (reader.next()) {
    const Path place = destination_of(reader);
    if (place.empty()) continue;
    const bool is_folder =
        archive_entry_filetype(reader.entry()) == AE_IFDIR || reader.name().ends_with('/');
    std::error_code error;
    create_directories(folder / (is_folder ? place : place.parent_path()), error);
    if (error) refuse_clash(reader, reader.name(), error.value());
    if (const char* target = archive_entry_symlink(reader.entry())) {
      links.emplace_back(place, target);
    } else if (!is_folder) {
      write_entry(reader, folder / place, buffer);
    }
  }
  // Symbolic links are created last, so that no file is ever written through a link.
  for (const auto& [place, target] : links) {
    if (symlink(target.c_str(), (folder / place).c_str()) < 0) refuse_clash(reader, place, errno);
  }
  const Path boundary = canonical(folder);
  for (const auto& [place, target] : links) {
    std::error_code looped;
    const Path real = weakly_canonical(folder / place, looped);
    if (looped || !is_within(real, boundary))
      reader.refuse(place, "is a link that leads outside the zip, or in a circle");
  }
}

}  // namespace arbitro::inline base
