// Keeps the cache within its size limit.
//
// There are two locks. Every process that has the cache open shares the lock on the entries'
// folder, and temporary files are swept only when nobody holds it. Work that cannot recover from
// the loss of an entry, such as an ordinary command, also shares the lock on the scratch folder.
// Entries are removed only when nobody holds that one.
#pragma once

#include <optional>

#include "base/os/files.hpp"

namespace arbitro::engine {

/// Returns the subfolder of `cache` that holds the entries in this version of the cache's on-disk
/// format. Nothing outside that subfolder is modified.
inline Path entries_in(const Path& cache) { return cache / "v1"; }

inline Path scratch_in(const Path& cache) { return entries_in(cache) / "scratch"; }

/// The start of the name of each scratch folder that lists pinned files. See PinnedFiles.
constexpr std::string_view pins_prefix = "pinned";

constexpr Bytes size_on_disk(Bytes size) { return (size + 4095) / 4096 * 4096; }

struct CacheUsage {
  Bytes size = 0;
  std::size_t entries = 0;
};

CacheUsage measure_cache(const Path& cache);

/// Removes the least recently used entries until at most `size` bytes remain, and removes temporary
/// files left by killed processes. Returns the amount removed, or nullopt if the cache is in use.
std::optional<CacheUsage> prune_cache(const Path& cache, Bytes size);

/// Works like prune_cache() for a process that has the cache open. It keeps temporary files and
/// pinned files, so more than `size` may remain. Returns nullopt if any work is holding the
/// entries.
std::optional<CacheUsage> prune_open_cache(const Path& cache, Bytes size);

/// Removes the temporary files of killed processes, unless some process has the cache open.
void sweep_scratch(const Path& cache);

/// Adds `added` to the estimate of the cache's size that is kept on disk, and returns the new
/// estimate. This is far cheaper than measure_cache().
Bytes note_growth(const Path& cache, Bytes added);

}  // namespace arbitro::engine
