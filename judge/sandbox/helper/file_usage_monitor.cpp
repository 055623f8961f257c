#include "sandbox/helper/file_usage_monitor.hpp"

#include <sys/stat.h>
#include <sys/statfs.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "base/errors.hpp"
#include "base/os/work_folder.hpp"
#include "sandbox/helper/process_tree.hpp"
#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {
namespace {

Bytes total_size(const FolderScan& survey) {
  Bytes total = 0;
  for (const FolderEntry& entry : survey.entries) total += entry.size;
  return total;
}

Bytes free_space(int folder) {
  struct statfs status{};
  checked(fstatfs(folder, &status), "measure the work folder");
  return static_cast<Bytes>(status.f_bavail) * status.f_bsize;
}

/// Finds the deleted or unnamed files that the program's processes still have open or mapped. They
/// take disk space, but do not appear in a listing of the work folder.
class UnlinkedFiles {
 public:
  UnlinkedFiles(pid_t init, int folder) {
    struct stat work{};
    checked(fstat(folder, &work), "measure the work folder");
    device_ = work.st_dev;
    for (const Process& process : process_tree(init)) {
      if (process.id == init || process.threads.empty()) continue;
      for (const std::string& thread : process.threads) add_open_files(thread);
      add_mapped_files(process.threads.back());
    }
  }

  /// Returns the total size of the files. The size of a file that is mapped but not open is
  /// unknown. Up to two such files are ignored; if there are more, each one counts as
  /// `largest_file`.
  Bytes size(Bytes largest_file) const {
    Bytes total = 0;
    for (const auto& [inode, size] : open_) total += size;
    const auto unknown =
        std::ranges::count_if(mapped_, [&](ino_t inode) { return !open_.contains(inode); });
    return unknown > 2 ? total + unknown * largest_file : total;
  }

 private:
  void add_open_files(const std::string& thread) {
    const Descriptor table = try_open(thread + "/fd", O_PATH);
    for (const std::string& number : list_folder(table.get())) {
      struct stat file{};
      if (fstatat(table.get(), number.c_str(), &file, 0) == 0 && S_ISREG(file.st_mode) &&
          file.st_nlink == 0 && file.st_dev == device_) {
        open_[file.st_ino] = file.st_size;
      }
    }
  }

  /// Records the deleted work files that `thread` has mapped. Each line of its `maps` file has the
  /// fields: addresses, permissions, offset, device, inode, path.
  void add_mapped_files(const std::string& thread) {
    const std::string maps = try_read(thread + "/maps").value_or("");
    for (std::size_t end = 0; (end = maps.find(" (deleted)\n", end + 1)) != std::string::npos;) {
      const std::size_t start = maps.rfind('\n', end) + 1;
      const std::size_t path = maps.find('/', start);
      if (maps.find(run_name_prefix, path) > end) continue;
      const std::size_t inode = maps.rfind(' ', maps.find_last_not_of(' ', path - 1));
      mapped_.insert(std::strtoull(&maps[inode], nullptr, 10));
    }
  }

  dev_t device_ = 0;
  std::map<ino_t, Bytes> open_;
  std::set<ino_t> mapped_;
};

}  // namespace

FileUsageMonitor::FileUsageMonitor(int folder, bool private_file_system, Bytes limit)
    : folder_(folder),
      private_file_system_(private_file_system),
      limit_(limit),
      listed_at_start_(total_size(scan_folder(folder))),
      free_at_start_(free_space(folder)) {}

FileUsageMonitor::Reading FileUsageMonitor::read(pid_t init) const {
  const FolderScan survey = scan_folder(folder_);
  const Bytes listed = std::max<Bytes>(total_size(survey) - listed_at_start_, 0);
  const Bytes free = free_space(folder_);
  if (private_file_system_) {
    return {std::max<Bytes>(free_at_start_ - free, 0),
            !survey.complete || listed > limit_ || free == 0};
  }
  const Bytes written = listed + UnlinkedFiles(init, folder_).size(limit_);
  const bool over_limit = !survey.complete || written > limit_;
  // On a nearly full disk, the program's writes may have failed. Blame the host, not the program.
  if (!over_limit && free < mebibyte) throw_system_fault("give the program room for files", ENOSPC);
  return {written, over_limit, free < limit_};
}

}  // namespace arbitro::sandbox
