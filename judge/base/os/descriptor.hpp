// A file descriptor that closes itself, and operations on whole files. Failures throw HostFault.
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
  /// Takes ownership of the descriptor `number`. A negative number gives an empty Descriptor.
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

/// Creates an empty, anonymous file in memory (a memfd) that allows sealing.
Descriptor memory_file();

/// Opens a file with O_CLOEXEC. On failure, returns an empty Descriptor and sets errno.
Descriptor try_open(const std::string& path, int flags, int folder = AT_FDCWD, mode_t mode = 0666);
Descriptor open_file(const std::string& path, int flags, int folder = AT_FDCWD, mode_t mode = 0666);

Descriptor duplicate_of(int file);

/// Returns a path in /proc through which this process can reopen `file`, even if it has no name.
std::string path_of_descriptor(int file);

Bytes size_of(int file);

/// Reads from `offset` until `buffer` is full or the file ends. Returns the filled part of
/// `buffer`.
std::string_view read_at(int file, Bytes offset, std::span<char> buffer);

/// Returns up to `limit` bytes from the start of the file. Like read_at(), this leaves the file's
/// position unchanged.
std::string read_start(int file, Bytes limit);

/// Returns the contents of a small file, such as one in /proc, or nullopt if it cannot be read.
std::optional<std::string> try_read(const std::string& path, int folder = AT_FDCWD);

/// Writes to an existing file, such as one in /proc. On failure, returns false and sets errno.
bool try_write(const std::string& path, std::string_view text, int folder = AT_FDCWD);

void write_all(int file, std::string_view bytes, std::string_view what);

/// Appends all of the regular file `from` to `to`.
void copy_contents(int from, int to, std::string_view what);

/// Returns up to `limit` names from a folder, unsorted. Returns none if the folder cannot be read.
std::vector<std::string> list_folder(int folder, std::size_t limit = SIZE_MAX);

}  // namespace arbitro::inline base
