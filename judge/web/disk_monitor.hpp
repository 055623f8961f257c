#pragma once

#include <atomic>
#include <optional>

#include "base/os/files.hpp"

namespace arbitro::web {

struct DataDisk {
  Path folder;  ///< The folder of the site's database. It is empty if that is on PostgreSQL.
  Bytes min_free_space = 4 * mebibyte;
};

/// Tells whether the disk that holds the site's data has room for more. Thread-safe.
class DiskMonitor {
 public:
  explicit DiskMonitor(DataDisk disk) : disk_(std::move(disk)) {}

  /// Returns a sentence for admins if the disk is full, and otherwise nullopt. Writes to the log
  /// when it first finds the disk full, and when it finds room again.
  std::optional<std::string> check();

 private:
  DataDisk disk_;
  std::atomic<bool> is_full_ = false;
};

}  // namespace arbitro::web
