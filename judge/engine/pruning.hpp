// Keeps the cache within its size limit. Entries are removed only while no process has the cache
// open.
#pragma once

#include <optional>

#include "base/os/files.hpp"

namespace arbitro::engine {

/// Returns the subfolder of `cache` that holds the entries in this version of the cache's on-disk
/// format. Nothing outside that subfolder is modified.
inline Path entries_in(const Path& cache) { return cache / "v1"; }

constexpr Bytes size_on_disk(Bytes size) { return (size + 4095) / 4096 * 4096; }

struct CacheUsage {
  Bytes size = 0;
  std::size_t entries = 0;
};

CacheUsage measure_cache(const Path& cache);

/// Removes the least recently used entries until at most `size` bytes remain, and removes temporary
/// files left by killed processes. Returns the amount removed, or nullopt if the cache is in use.
std::optional<CacheUsage> prune_cache(const Path& cache, Bytes size);

/// Adds `added` to the estimate of the cache's size that is kept on disk, and returns the new
/// estimate. This is far cheaper than measure_cache().
Bytes note_growth(const Path& cache, Bytes added);

}  // namespace arbitro::engine
