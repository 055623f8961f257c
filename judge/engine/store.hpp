// The on-disk cache. It holds files, addressed by the digest of their contents, and small records,
// addressed by a key.
//
// Every entry is created atomically by a rename and never changes, so any number of processes may
// share a store and be killed at any moment. Nothing is flushed to disk, so a power failure can
// damage an entry. Files from before the last boot are therefore checked against their digests, and
// a damaged entry is treated as missing.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string_view>

#include "base/os/files.hpp"
#include "engine/file.hpp"

namespace arbitro::engine {

class Store {
 public:
  /// Creates `folder` if it is missing. The destructor prunes the cache if it is larger than
  /// `bound`.
  Store(const Path& folder, Bytes bound);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  const Path& folder() const { return folder_; }
  Path scratch() const;

  /// Makes find() check every file against its digest, however recent the file is. Call it before
  /// other threads use the store.
  void distrust_contents() { trusted_since_ = INT64_MAX; }

  /// Returns an unnamed temporary file, which is deleted when it is closed.
  Descriptor temporary_file() const;

  /// Returns a temporary File with these contents, without adding it to the store. An action that
  /// has such a file as an input is never cached.
  File uncached_file(std::string_view bytes) const;

  File put(std::string_view bytes);
  File put(const File& file);
  std::optional<File> find(const Digest& digest, Bytes size) const;

  std::optional<std::string> find_record(const Digest& key) const;
  void put_record(const Digest& key, std::string_view record);

 private:
  std::string path_of(std::string_view kind, const Digest& name) const;
  void publish(const std::string& path, const std::function<void(int)>& fill);
  File put(const Digest& digest, Bytes size, const std::function<void(int)>& fill);

  Path folder_;
  Bytes bound_;
  Descriptor in_use_;
  std::int64_t trusted_since_;
  std::atomic<Bytes> unrecorded_growth_ = 0;
};

}  // namespace arbitro::engine
