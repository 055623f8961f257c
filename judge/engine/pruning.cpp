#include "engine/pruning.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <set>
#include <vector>

#include "base/os/work_folder.hpp"

namespace arbitro::engine {
namespace {

struct Entry {
  std::time_t last_used = 0;
  Bytes size = 0;
  std::string path;
};

std::vector<Entry> list_entries(const Path& cache) {
  std::vector<Entry> entries;
  for (const std::string& shard : list_folder(try_open(entries_in(cache), O_PATH).get())) {
    const Path folder = entries_in(cache) / shard;
    if (folder == scratch_in(cache)) continue;
    for (const std::string& name : list_folder(try_open(folder, O_PATH).get())) {
      const std::string path = folder / name;
      if (struct stat status{}; lstat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode)) {
        entries.push_back({status.st_mtime, size_on_disk(status.st_size), path});
      }
    }
  }
  return entries;
}

Path estimate_file(const Path& cache) { return entries_in(cache) / "size"; }

bool lock_alone(const Descriptor& folder) { return flock(folder.get(), LOCK_EX | LOCK_NB) == 0; }

/// Returns the digests that live processes have pinned, and removes the lists of dead ones.
std::set<std::string> pinned_digests(const Path& cache) {
  std::set<std::string> digests;
  for (const std::string& name : list_folder(try_open(scratch_in(cache), O_PATH).get())) {
    if (!name.starts_with(pins_prefix)) continue;
    const Descriptor pins = try_open(scratch_in(cache) / name, O_RDONLY);
    if (lock_alone(pins)) remove_folder(scratch_in(cache) / name);
    for (std::string& digest : list_folder(pins.get())) digests.insert(std::move(digest));
  }
  return digests;
}

CacheUsage remove_oldest(const Path& cache, Bytes size) {
  const std::set<std::string> pinned = pinned_digests(cache);
  std::vector<Entry> entries = list_entries(cache);
  const auto is_spared = [&](const Entry& entry) {
    return pinned.contains(entry.path.substr(entry.path.rfind('/') + 1));
  };
  std::ranges::sort(entries, std::greater(), [&](const Entry& entry) {
    return std::pair(is_spared(entry), entry.last_used);
  });
  CacheUsage removed;
  Bytes kept = 0;
  for (const Entry& entry : entries) {
    if (!is_spared(entry) && kept + entry.size > size && unlink(entry.path.c_str()) == 0) {
      removed.size += entry.size;
      ++removed.entries;
    } else {
      kept += entry.size;
    }
  }
  replace_file(estimate_file(cache), std::to_string(kept));
  return removed;
}

}  // namespace

CacheUsage measure_cache(const Path& cache) {
  CacheUsage usage;
  for (const Entry& entry : list_entries(cache)) {
    usage.size += entry.size;
    ++usage.entries;
  }
  return usage;
}

std::optional<CacheUsage> prune_cache(const Path& cache, Bytes size) {
  const Descriptor lock = try_open(entries_in(cache), O_RDONLY | O_DIRECTORY);
  if (!lock) return CacheUsage();
  if (!lock_alone(lock)) return std::nullopt;
  remove_folder(scratch_in(cache));
  return remove_oldest(cache, size);
}

std::optional<CacheUsage> prune_open_cache(const Path& cache, Bytes size) {
  const Descriptor lock = try_open(scratch_in(cache), O_RDONLY | O_DIRECTORY);
  if (!lock_alone(lock)) return std::nullopt;
  return remove_oldest(cache, size);
}

void sweep_scratch(const Path& cache) {
  const Descriptor lock = try_open(entries_in(cache), O_RDONLY | O_DIRECTORY);
  if (!lock_alone(lock)) return;
  const Path scratch = scratch_in(cache);
  if (!list_folder(try_open(scratch, O_PATH).get(), 1).empty()) remove_folder(scratch);
}

Bytes note_growth(const Path& cache, Bytes added) {
  const Descriptor estimate = open_file(estimate_file(cache), O_RDWR | O_CREAT);
  flock(estimate.get(), LOCK_EX);
  const Bytes size = std::strtoll(read_start(estimate.get(), 32).c_str(), nullptr, 10) + added;
  if (added > 0) write_all(estimate.get(), std::to_string(size), "write to the cache");
  return size;
}

}  // namespace arbitro::engine
