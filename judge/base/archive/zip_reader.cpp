#include "base/archive/zip_reader.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include <fmt/core.h>

#include "base/archive/entry_reader.hpp"
#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::inline base {
namespace {

/// Throws BadZip for a file with no central directory, naming its last readable entry, if any.
[[noreturn]] void refuse_truncated_zip(const ArchiveSource& source, const ArchiveLimits& limits) {
  EntryReader reader({source.file, ArchiveKind::zip_from_start, source.decode_name});
  for (std::size_t seen = 0; reader.is_open() && seen < limits.entries; ++seen) {
    if (reader.try_next() != ARCHIVE_OK) break;
  }
  if (reader.name().empty()) {
    const std::string predicate = " is not a zip file, or is cut short";
    throw BadZip(display_name(source.file) + predicate, "it" + predicate);
  }
  reader.refuse("is the last that can be seen: the zip is cut short, so copy or download it again");
}

/// Returns a zip's names as libarchive gives them. If `as_latin1`, it reads the names that the zip
/// does not mark as UTF-8 as Latin-1.
std::set<std::string> raw_names_in(const Path& zip, const ArchiveLimits& limits, bool as_latin1) {
  std::set<std::string> names;
  const auto keep = [&](std::string_view name) { return *names.emplace(name).first; };
  EntryReader reader({zip, ArchiveKind::zip, keep}, as_latin1 ? "hdrcharset=ISO-8859-1" : "");
  for (std::size_t seen = 0; reader.is_open() && seen < limits.entries; ++seen) {
    if (reader.try_next() != ARCHIVE_OK) break;
  }
  return names;
}

/// Returns the names that are in a legacy encoding although they may be valid UTF-8, as some
/// short names in GBK are. These are the unmarked names of a zip in which some name is not
/// UTF-8.
std::set<std::string> legacy_names_in(const Path& zip, const ArchiveLimits& limits) {
  std::set<std::string> names = raw_names_in(zip, limits, false);
  if (std::ranges::all_of(names, is_utf8)) return {};
  // libarchive does not say which names are marked, but it converts only the others.
  const std::set<std::string> converted = raw_names_in(zip, limits, true);
  std::erase_if(names, [&](const std::string& name) {
    return !converted.contains(decoded_from(name, "ISO-8859-1").value_or(""));
  });
  return names;
}

/// Returns the relative path to which an entry called `name` is unpacked, or an empty path if the
/// entry is skipped, as macOS metadata is. Throws BadZip if the name is unsafe or too long.
Path destination_of(const EntryReader& reader, const std::string& name) {
  const std::vector<std::string> parts = split(name, '/');
  if (name.starts_with('/') || (name.size() > 2 && name.substr(1, 2) == ":/") ||
      std::ranges::count(parts, "..") > 0) {
    reader.refuse("leads outside the " + reader.noun());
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
void check_entries(const ArchiveSource& source, const ArchiveLimits& limits) {
  EntryReader reader(source);
  if (!reader.is_open()) refuse_truncated_zip(source, limits);
  std::size_t entries = 0;
  Bytes total = 0;
  while (reader.next()) {
    const Path place = destination_of(reader, reader.name());
    const Bytes size = archive_entry_size(reader.entry());
    if (++entries > limits.entries) {
      reader.refuse(fmt::format("is past the limit of {} entries", limits.entries));
    }
    if (size < 0 || size > limits.file) {
      reader.refuse("unpacks to more than the limit of " + format_bytes(limits.file));
    }
    total += size;
    // A compressed tar's headers can expand without bound too. Real ones need far less than this.
    const Bytes room_for_headers = mebibyte + static_cast<Bytes>(entries) * 8 * kibibyte;
    if (total > limits.total || reader.bytes_expanded() - room_for_headers > limits.total) {
      reader.refuse(fmt::format("takes the {} past the limit of {} unpacked", reader.noun(),
                                format_bytes(limits.total)));
    }
    if (archive_entry_is_encrypted(reader.entry()) != 0) reader.refuse("is encrypted");
    const char* target = archive_entry_symlink(reader.entry());
    if (target != nullptr && !limits.breaks_links &&
        (target[0] == '/' ||
         *(place.parent_path() / target / "x").lexically_normal().begin() == "..")) {
      reader.refuse(fmt::format("is a link that leads outside the {}, to {}", reader.noun(),
                                printable(target)));
    }
  }
}

void refuse_clash(const EntryReader& reader, const std::string& name, int error) {
  if (error == ENAMETOOLONG) reader.refuse(name, "has too long a name");
  if (error == EEXIST || error == ENOTDIR || error == EISDIR) reader.refuse(name, "is there twice");
  throw_system_fault("unpack " + printable(name), error);
}

void write_entry(EntryReader& reader, const Path& path, std::span<char> buffer) {
  const Descriptor file = try_open(path, O_WRONLY | O_CREAT | O_EXCL);
  if (!file) refuse_clash(reader, reader.name(), errno);
  Bytes left = archive_entry_size(reader.entry());
  for (std::string_view part; !(part = reader.read(buffer)).empty();) {
    left -= std::ssize(part);
    if (left < 0) reader.refuse("is larger than the " + reader.noun() + " says");
    write_all(file.get(), part, "unpack " + printable(reader.name()));
  }
  const timespec time{archive_entry_mtime(reader.entry())};
  futimens(file.get(), std::array{time, time}.data());
}

/// Makes a tar's hard link, which is a second name for a file that came earlier in the tar.
void link_entry(const EntryReader& reader, const Path& target, const Path& path) {
  if (link(target.c_str(), path.c_str()) == 0) return;
  if (errno == ENOENT || errno == EPERM) reader.refuse("is a link to a file that is missing");
  refuse_clash(reader, reader.name(), errno);
}

void unpack_entries(const ArchiveSource& source, const Path& folder, const ArchiveLimits& limits) {
  check_entries(source, limits);
  create_directories(folder);
  EntryReader reader(source);
  std::string buffer(256 * kibibyte, '\0');
  std::vector<std::pair<Path, std::string>> links;
  while (reader.next()) {
    const Path place = destination_of(reader, reader.name());
    if (place.empty()) continue;
    const bool is_folder =
        archive_entry_filetype(reader.entry()) == AE_IFDIR || reader.name().ends_with('/');
    std::error_code error;
    create_directories(folder / (is_folder ? place : place.parent_path()), error);
    if (error) refuse_clash(reader, reader.name(), error.value());
    if (const char* target = archive_entry_symlink(reader.entry())) {
      links.emplace_back(place, limits.breaks_links ? ".broken link" : target);
    } else if (const char* earlier = archive_entry_hardlink(reader.entry())) {
      link_entry(reader, folder / destination_of(reader, source.decode_name(earlier)),
                 folder / place);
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
      reader.refuse(place,
                    "is a link that leads outside the " + reader.noun() + ", or in a circle");
  }
}

bool starts_like_a_zip(const Path& file) {
  return read_start(open_regular_file(file).get(), 4) == "PK\3\4";
}

}  // namespace

bool is_zip(const Path& file) {
  if (std::error_code ignored; !is_regular_file(file, ignored)) return false;
  return lower_case(file.extension().native()) == ".zip" || starts_like_a_zip(file);
}

void unpack_zip(const Path& zip, const Path& folder, const ArchiveLimits& limits,
                const LegacyEncoding& encoding) {
  NameDecoder names(encoding, legacy_zip_encoding);
  const std::set<std::string> legacy =
      encoding.name.empty() ? std::set<std::string>() : legacy_names_in(zip, limits);
  const auto decode = [&](std::string_view name) {
    return legacy.contains(std::string(name)) ? names.decode_legacy(name) : names.decode(name);
  };
  unpack_entries({zip, ArchiveKind::zip, decode}, folder, limits);
  names.notify_about(zip);
}

std::string without_archive_extension(const std::string& name) {
  constexpr std::array extensions{".zip", ".7z",   ".rar", ".tar", ".tgz", ".txz",
                                  ".tbz", ".tbz2", ".gz",  ".xz",  ".bz2", ".zst"};
  const std::string extension = lower_case(Path(name).extension().native());
  if (std::ranges::count(extensions, extension) == 0) return name;
  const std::string rest = name.substr(0, name.size() - extension.size());
  return lower_case(rest).ends_with(".tar") ? rest.substr(0, rest.size() - 4) : rest;
}

void unpack_archive(const Path& file, const Path& folder, const ArchiveLimits& limits,
                    const LegacyEncoding& encoding) {
  NameDecoder names(encoding, legacy_zip_encoding);
  const ArchiveSource source{file, ArchiveKind::other,
                             std::bind_front(&NameDecoder::decode, &names)};
  if (!starts_like_a_zip(file) && EntryReader(source).is_open()) {
    unpack_entries(source, folder, limits);
    names.notify_about(file);
  } else if (is_zip(file)) {
    unpack_zip(file, folder, limits, encoding);
  } else {
    const std::string predicate = " is an archive that is damaged or of an unknown kind";
    throw BadZip(display_name(file) + predicate, "it" + predicate);
  }
}

}  // namespace arbitro::inline base
