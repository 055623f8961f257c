#include "support/zip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <stdexcept>

#include "support/command.hpp"

namespace arbitro::test {

namespace {

/// Runs a Python script whose arguments are `file`, and then each entry's name, text and mode.
void write_with_python(const char* script, const Path& file, const std::vector<ZipEntry>& entries) {
  Launch launch{{"python3", "-X", "utf8", "-c", script, file}};
  for (const auto& [name, text, is_link] : entries)
    launch.command.insert(launch.command.end(), {name, text, is_link ? "120777" : "100644"});
  const Finished python = Running(launch).wait();
  if (python.status != 0) throw std::runtime_error("cannot write an archive: " + python.err);
}

/// libarchive cannot write a rar.
void write_rar(const Path& file, const std::vector<ZipEntry>& entries) {
  constexpr const char* script = R"(import struct, sys, zlib
def block(kind, flags, body):
    head = struct.pack('<BHH', kind, flags, 7 + len(body)) + body
    return struct.pack('<H', zlib.crc32(head) & 0xFFFF) + head
with open(sys.argv[1], 'wb') as made:
    made.write(b'Rar!\x1a\x07\0' + block(0x73, 0, bytes(6)))
    for name, text, _ in zip(*[map(str.encode, sys.argv[2:])] * 3):
        size = len(text)
        fields = size, size, 3, zlib.crc32(text), 0x50210000, 20, 0x30, len(name), 0o100644
        made.write(block(0x74, 0x8000, struct.pack('<IIBIIBBHI', *fields) + name) + text)
    made.write(block(0x7B, 0, b''))
)";
  write_with_python(script, file, entries);
}

}  // namespace

void write_archive(const Path& file, const std::vector<ZipEntry>& entries) {
  create_directories(file.parent_path());
  if (file.extension() == ".rar") {
    write_rar(file, entries);
    return;
  }
  const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                       archive_write_free);
  const auto require = [&](bool succeeded) {
    if (!succeeded) throw std::runtime_error("cannot write " + file.string());
  };
  require(archive_write_set_format_filter_by_ext(writer.get(), file.c_str()) == ARCHIVE_OK &&
          archive_write_open_filename(writer.get(), file.c_str()) == ARCHIVE_OK);
  for (const auto& [name, text, is_link] : entries) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), is_link ? 0120777 : 0100644);
    archive_entry_set_size(entry.get(), is_link ? 0 : std::ssize(text));
    if (is_link) archive_entry_set_symlink(entry.get(), text.c_str());
    require(archive_write_header(writer.get(), entry.get()) == ARCHIVE_OK);
    if (!is_link)
      require(archive_write_data(writer.get(), text.data(), text.size()) == std::ssize(text));
  }
  require(archive_write_close(writer.get()) == ARCHIVE_OK);
}

void write_zip(const Path& zip, const std::vector<ZipEntry>& entries) {
  constexpr const char* script = R"(import os, sys, zipfile
with zipfile.ZipFile(sys.argv[1], 'w') as made:
    for name, text, mode in zip(*[iter(sys.argv[2:])] * 3):
        entry = zipfile.ZipInfo(name, (2020, 6, 15, 12, 0, 0))
        entry.external_attr = int(mode, 8) << 16
        made.writestr(entry, os.fsencode(text))
)";
  write_with_python(script, zip, entries);
}

}  // namespace arbitro::test
