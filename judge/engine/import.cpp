#include "engine/import.hpp"

#include <sys/stat.h>

#include <ctime>

#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "base/wire.hpp"

namespace arbitro::engine {
namespace {

constexpr Bytes chunk_size = 64 * kibibyte;

bool is_binary(std::string_view start) { return !is_utf16(start) && has_nul(start); }

}  // namespace

File import_test_data(Store& store, const File& file) {
  const std::string start = file.read(chunk_size);
  if (is_binary(start)) return store.put(file);
  if (file.size() <= chunk_size) return store.put(clean_text(start));
  if (is_utf16(start)) return store.put(clean_text(file.read(file.size())));
  const auto source = file.open();
  Descriptor copy = store.temporary_file();
  std::string buffer(chunk_size, '\0');
  Bytes offset = start.starts_with(byte_order_mark) ? std::ssize(byte_order_mark) : 0;
  for (std::string_view part; !(part = read_at(source->get(), offset, buffer)).empty();) {
    if (part.size() == buffer.size() && part.back() == '\r') part.remove_suffix(1);
    write_all(copy.get(), replace_all(part, "\r\n", "\n"), "write to the cache");
    offset += std::ssize(part);
  }
  return store.put(File(std::move(copy)));
}

File import_test_data(Store& store, const Path& path) {
  const File source(open_regular_file(path, max_test_file_size));
  if (source.size() <= chunk_size) return import_test_data(store, source);
  struct stat status{};
  checked(fstat(source.open()->get(), &status), "inspect " + display_name(path));
  const Digest key =
      digest_of(wire::encode(std::string("import"), absolute(path).native(), status.st_dev,
                             status.st_ino, status.st_size, status.st_mtim, status.st_ctim));
  if (const auto digest_and_size = store.find_record(key)) {
    const auto file = store.find(digest_and_size->substr(0, digest_length),
                                 std::stoll(digest_and_size->substr(digest_length)));
    if (file) return *file;
  }
  // Cache the digest only if the file last changed over two seconds ago. A newer file could change
  // again without getting a different time stamp.
  const bool settled = std::time(nullptr) - status.st_ctim.tv_sec > 2;
  File file = import_test_data(store, source);
  if (settled) store.put_record(key, file.digest() + std::to_string(file.size()));
  return file;
}

}  // namespace arbitro::engine
