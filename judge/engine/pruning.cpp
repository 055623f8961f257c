#include "engine/pruning.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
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
  CacheUsage removed;
  const Descriptor lock = try_open(entries_in(cache), O_RDONLY | O_DIRECTORY);
  if (!lock) return removed;
  if (flock(lock.get(), LOCK_EX | LOCK_NB) < 0) return std::nullopt;
  remove_folder(entries_in(cache) / "scratch");
  std::vector<Entry> entries = list_entries(cache);
  std::ranges::sort(entries, std::greater(), &Entry::last_used);
  Bytes kept = 0;
  for (const Entry& entry : entries) {
    if (kept + entry.size > size && unlink(entry.path.c_str()) == 0) {
      removed.size += entry.size;
      ++removed.entries;
    } else {
      kept += entry.size;
    }
  }
  replace_file(estimate_file(cache), std::to_string(kept));
  return removed;
}

Bytes note_growth(const Path& cache, Bytes added) {
  const Descriptor estimate = open_file(estimate_file(cache), O_RDWR | O_CREAT);
  flock(estimate.get(), LOCK_EX);
  const Bytes size = std::strtoll(read_start(estimate.get(), 32).c_str(), nullptr, 10) + added;
  if (added > 0) write_all(estimate.get(), std::to_string(size), "write to the cache");
  return size;
}

}  // namespace arbitro::engine
