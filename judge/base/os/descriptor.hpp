// Owned file descriptors, and whole-file operations on them. Failures throw HostFault.
#pragma once

#include <fcntl.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/units.hpp"

namespace arbitro::inline base {

class Descriptor {
 public:
  Descriptor() = default;
  /// Takes over `number`; a negative one gives an empty descriptor.
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    close();
    number_ = std::exchange(other.number_, -1);
    return *this;
  }
  ~Descriptor() { close(); }

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }
  void close();

 private:
  int number_ = -1;
};

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

Pipe make_pipe();

/// An empty file in memory, with no name. It can be sealed.
Descriptor memory_file();

/// Opens close-on-exec. Empty on failure, with the reason in errno.
Descriptor try_open(const std::string& path, int flags, int folder = AT_FDCWD, mode_t mode = 0666);
Descriptor open_file(const std::string& path, int flags, int folder = AT_FDCWD, mode_t mode = 0666);

Descriptor duplicate_of(int file);

/// A path by which this process can open the file again, even if that has no name.
std::string path_of_descriptor(int file);

Bytes size_of(int file);

/// Fills `buffer` from `offset` on, as far as the file goes; returns the part that was filled.
std::string_view read_at(int file, Bytes offset, std::span<char> buffer);

/// Up to `limit` bytes from the start. Reads of this kind never move the file's position.
std::string read_start(int file, Bytes limit);

/// A small file such as those of /proc, or nothing if it cannot be read.
std::optional<std::string> try_read(const std::string& path, int folder = AT_FDCWD);

/// Writes to an existing file such as those of /proc. False on failure, with the reason in errno.
bool try_write(const std::string& path, std::string_view text, int folder = AT_FDCWD);

void write_all(int file, std::string_view bytes, std::string_view what);

/// Appends all of the regular file `from` to `to`.
void copy_contents(int from, int to, std::string_view what);

/// The names in a folder, in no order, and at most `limit` of them; none if it cannot be read.
std::vector<std::string> list_folder(int folder, std::size_t limit = SIZE_MAX);

}  // namespace arbitro::inline base
