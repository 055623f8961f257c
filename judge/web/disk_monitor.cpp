#include "web/disk_monitor.hpp"

#include <fmt/core.h>

#include "base/log.hpp"

namespace arbitro::web {

std::optional<std::string> DiskMonitor::check() {
  if (disk_.folder.empty()) return std::nullopt;
  std::error_code error;
  const auto available = static_cast<Bytes>(std::filesystem::space(disk_.folder, error).available);
  if (error) throw_system_fault("find the free space in " + disk_.folder.string(), error.value());
  if (available >= disk_.min_free_space) {
    if (is_full_.exchange(false)) log_warning("the data disk has room again");
    return std::nullopt;
  }
  const std::string cause =
      fmt::format("data disk is full: {} has {} free, and the site needs {}", disk_.folder.string(),
                  format_bytes(available), format_bytes(disk_.min_free_space));
  if (!is_full_.exchange(true)) log_error("the " + cause);
  return "The " + cause + ".";
}

}  // namespace arbitro::web
