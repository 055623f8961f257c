#include "base/os/descriptor.hpp"

#include <dirent.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "base/errors.hpp"

namespace arbitro::inline base {

void Descriptor::close() {
  if (number_ < 0) return;
  const int earlier_error = errno;
  ::close(std::exchange(number_, -1));
  errno = earlier_error;
}

Pipe make_pipe() {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor memory_file() {
  return Descriptor(
      checked(memfd_create("arbitro", MFD_CLOEXEC | MFD_ALLOW_SEALING), "make a file in memory"));
}

Descriptor try_open(const std::string& path, int flags, int folder, mode_t mode) {
  return Descriptor(openat(folder, path.c_str(), flags | O_CLOEXEC, mode));
}

Descriptor open_file(const std::string& path, int flags, int folder, mode_t mode) {
  Descriptor file = try_open(path, flags, folder, mode);
  if (!file) throw_system_fault("open " + path);
  return file;
}

Descriptor duplicate_of(int file) {
  return Descriptor(checked(fcntl(file, F_DUPFD_CLOEXEC, 0), "keep a file open"));
}

std::string path_of_descriptor(int file) { return "/proc/self/fd/" + std::to_string(file); }

Bytes size_of(int file) {
  struct stat status{};
  checked(fstat(file, &status), "measure a file");
  return status.st_size;
}

std::string_view read_at(int file, Bytes offset, std::span<char> buffer) {
  std::size_t filled = 0;
  while (filled < buffer.size()) {
    const ssize_t count =
        pread(file, &buffer[filled], buffer.size() - filled, offset + static_cast<Bytes>(filled));
    if (count == 0) break;
    filled += checked(count, "read a file");
  }
  return {buffer.data(), filled};
}

std::string read_start(int file, Bytes limit) {
  std::string bytes(std::min(size_of(file), limit), '\0');
  bytes.resize(read_at(file, 0, bytes).size());
  return bytes;
}

std::optional<std::string> try_read(const std::string& path, int folder) {
  const Descriptor file = try_open(path, O_RDONLY | O_NONBLOCK, folder);
  if (!file) return std::nullopt;
  std::string text;
  std::array<char, 4096> buffer{};
  while (const ssize_t count = read(file.get(), buffer.data(), buffer.size())) {
    if (count < 0) return std::nullopt;
    text.append(buffer.data(), count);
  }
  return text;
}

bool try_write(const std::string& path, std::string_view text, int folder) {
  const Descriptor file = try_open(path, O_WRONLY, folder);
  return file && write(file.get(), text.data(), text.size()) >= 0;
}

void write_all(int file, std::string_view bytes, std::string_view what) {
  while (!bytes.empty()) {
    bytes.remove_prefix(checked(TEMP_FAILURE_RETRY(write(file, bytes.data(), bytes.size())), what));
  }
}

void copy_contents(int from, int to, std::string_view what) {
  const Bytes size = size_of(from);
  off_t offset = 0;
  while (offset < size && sendfile(to, from, &offset, size - offset) > 0) {
  }
  if (offset >= size) return;
  // sendfile stopped early, so fall back to read and write. Either sendfile does not support these
  // two files, or there is a real error, which write_all() will report.
  std::string buffer(64 * kibibyte, '\0');
  for (std::string_view part; !(part = read_at(from, offset, buffer)).empty();) {
    write_all(to, part, what);
    offset += static_cast<off_t>(part.size());
  }
}

std::vector<std::string> list_folder(int folder, std::size_t limit) {
  std::vector<std::string> names;
  const Descriptor listing = try_open(".", O_RDONLY | O_DIRECTORY, folder);
  alignas(dirent64) std::array<char, 4096> buffer{};
  while (names.size() < limit) {
    const ssize_t filled = getdents64(listing.get(), buffer.data(), buffer.size());
    if (filled <= 0) break;
    for (ssize_t offset = 0; offset < filled && names.size() < limit;) {
      const auto* entry = reinterpret_cast<const dirent64*>(&buffer[offset]);
      const std::string_view name = &buffer[offset + offsetof(dirent64, d_name)];
      if (name != "." && name != "..") names.emplace_back(name);
      offset += entry->d_reclen;
    }
  }
  return names;
}

}  // namespace arbitro::inline base
