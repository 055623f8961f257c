// The cache on disk: files by digest, and small records by key.
//
// Every entry appears whole, by a rename, and never changes, so any number of processes may share a
// store and be killed at any moment. Nothing is flushed, so a power failure can damage an entry: a
// file from before the last boot is checked against its digest, and a damaged entry is absent.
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
  /// Creates `folder` if need be. On closing, prunes it if it has outgrown `bound`.
  Store(const Path& folder, Bytes bound);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  const Path& folder() const { return folder_; }
  Path scratch() const;

  /// From now on, checks every file against its digest. Call it before sharing the store.
  void distrust_contents() { trusted_since_ = INT64_MAX; }

  /// A file with no name, which is gone when it is closed.
  Descriptor temporary_file() const;

  /// For contents that are not to be kept. No action that is given it is cached.
  File passing_file(std::string_view bytes) const;

  File put(std::string_view bytes);
  File put(const File& file);
  std::optional<File> find(const Digest& digest, Bytes size) const;

  std::optional<std::string> recall(const Digest& key) const;
  void remember(const Digest& key, std::string_view record);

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
