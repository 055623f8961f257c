// Keeping the cache within its bound. Entries are removed only while no process has it open.
#pragma once

#include <optional>

#include "base/os/files.hpp"

namespace arbitro::engine {

/// The part of the cache folder that this version of the layout owns. Nothing else is touched.
inline Path entries_in(const Path& cache) { return cache / "v1"; }

constexpr Bytes size_on_disk(Bytes size) { return (size + 4095) / 4096 * 4096; }

struct CacheUsage {
  Bytes size = 0;
  std::size_t entries = 0;
};

CacheUsage measure_cache(const Path& cache);

/// Removes what was used longest ago until at most `size` is left, and what killed processes left.
/// Returns what was removed, or nothing if the cache is in use.
std::optional<CacheUsage> prune_cache(const Path& cache, Bytes size);

/// Adds to a running estimate of the size, which is far cheaper than measuring, and returns it.
Bytes note_growth(const Path& cache, Bytes added);

}  // namespace arbitro::engine
