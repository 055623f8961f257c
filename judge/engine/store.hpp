// The on-disk cache. It holds files, addressed by the digest of their contents, and small records,
// addressed by a key.
//
// Every entry is created atomically by a rename and never changes, so any number of processes may
// share a store and be killed at any moment. Nothing is flushed to disk, so a power failure can
// damage an entry, and so can other programs. A file from before the last boot, or with a broken
// seal (see seal.hpp), is therefore checked against its digest. A damaged entry is treated as
// missing. If the cache's folder is deleted, it is created again.
#pragma once

#include <atomic>
#include <ctime>
#include <functional>
#include <mutex>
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
  Bytes bound() const { return bound_; }
  /// Returns the folder for temporary files.
  Path scratch() const;

  /// Returns a lock that stops every process from pruning the cache until the lock is closed. A new
  /// Store holds such a lock itself.
  Descriptor hold_entries() const;

  /// Gives up the Store's own hold on the entries. This is for a server, which pins the files that
  /// it uses and recovers from DamagedCache.
  void allow_pruning();

  /// Prunes the cache if it is over its bound or its disk is nearly full. This is cheap if neither
  /// is so. Does nothing while the entries are held.
  void keep_within_bound();

  /// Returns whether the cache's disk has too little room for a large compilation or output.
  bool is_short_of_space() const;

  /// Removes all entries that are neither held nor pinned. Call it after DiskFull.
  void make_room();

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
  void create_folders() const;
  /// Returns the size to which the cache should be pruned, or nullopt if it needs no pruning.
  std::optional<Bytes> pruning_target(Bytes size) const;
  /// Prunes the cache if it needs that and no process, not even this one, has it open.
  void prune_if_alone();
  void report_damage(const std::string& path) const;
  std::string path_of(std::string_view kind, const Digest& name) const;
  void publish(const std::string& path, const std::function<void(int)>& fill);
  File put(const Digest& digest, Bytes size, const std::function<void(int)>& fill);

  Path folder_;
  Bytes bound_;
  mutable std::mutex mutex_;  ///< Guards the two locks.
  mutable Descriptor in_use_;
  mutable Descriptor hold_;
  bool allows_pruning_ = false;
  mutable std::atomic<std::time_t> last_damage_report_ = 0;
  /// The size that the last pruning left. Pruning again is pointless until the size changes.
  std::atomic<Bytes> size_after_pruning_ = 0;
  std::int64_t trusted_since_;
  std::atomic<Bytes> unrecorded_growth_ = 0;
};

}  // namespace arbitro::engine
