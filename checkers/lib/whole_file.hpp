// Holds the contents of a file in memory for a reader. This header is not part of the public
// interface.
#pragma once

#include <sys/mman.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <string>
#include <string_view>

namespace arbitro::detail {

class WholeFile {
 public:
  // Reads what is left of an open stream.
  explicit WholeFile(std::FILE* stream) { copy(stream); }

  // Memory-maps the file if possible, so that a file which the checker never reads costs nothing.
  explicit WholeFile(const char* path) {
    std::FILE* stream = std::fopen(path, "rb");
    if (stream == nullptr) {
      opened_ = false;
      problem_ = std::string("cannot be opened: ") + std::strerror(errno);
      return;
    }
    if (!map(stream)) copy(stream);
    std::fclose(stream);
  }

  WholeFile(const WholeFile&) = delete;
  WholeFile& operator=(const WholeFile&) = delete;
  ~WholeFile() {
    if (mapping_ != MAP_FAILED) munmap(mapping_, text_.size());
  }

  std::string_view text() const { return text_; }
  bool was_opened() const { return opened_; }

  // Returns an empty string if text() holds the whole file. Otherwise returns an error phrase to
  // put after the file's name, such as "cannot be read: ...".
  const std::string& problem() const { return problem_; }

 private:
  // Records an error if `size` exceeds 256 MiB, and returns whether reading may continue. The limit
  // keeps a huge or endless file from exhausting the checker's memory or time.
  bool admit(std::size_t size) {
    if (size > std::size_t{256} << 20) problem_ = "is larger than 256 MiB";
    return problem_.empty();
  }

  // Tries to memory-map the file. Returns false if the caller must read the file instead, as with a
  // pipe. A file that is too large returns true, with the error recorded.
  bool map(std::FILE* stream) {
    struct stat status{};
    if (fstat(fileno(stream), &status) != 0 || !S_ISREG(status.st_mode)) return false;
    const auto size = static_cast<std::size_t>(status.st_size);
    if (!admit(size)) return true;
    mapping_ = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, fileno(stream), 0);
    if (mapping_ == MAP_FAILED) return false;
    text_ = {static_cast<const char*>(mapping_), size};
    return true;
  }

  void copy(std::FILE* stream) {
    std::array<char, 65536> chunk{};
    while (std::feof(stream) == 0) {
      const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), stream);
      if (std::ferror(stream) != 0)
        problem_ = std::string("cannot be read: ") + std::strerror(errno);
      if (!admit(copy_.size() + size)) return;
      copy_.append(chunk.data(), size);
    }
    text_ = copy_;
  }

  void* mapping_ = MAP_FAILED;
  std::string copy_;
  std::string_view text_;
  std::string problem_;
  bool opened_ = true;
};

}  // namespace arbitro::detail
