// Builds the file system that a program sees under namespace isolation.
#pragma once

#include <optional>
#include <string>

#include "base/os/descriptor.hpp"
#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {

/// Where each run's work folder is mounted. For the helper itself, it is an empty folder.
constexpr const char* work_mount_point = "/box";

/// The helper's root file system. It is a small read-only tree, so copying it into each run's mount
/// namespace is cheap.
class MountTree {
 public:
  /// The caller must be in a mount namespace of its own.
  MountTree();

  /// Rebuilds the root to contain only `view` and a few devices. Does nothing if `view` is
  /// unchanged since the last call.
  void show(const View& view);

 private:
  Descriptor host_namespace_;
  std::optional<View> shown_;
};

/// Mounts /proc and an empty work folder, and returns the work folder's path. Must be called inside
/// the run's own pid and mount namespaces. The work folder is a tmpfs that is just large enough for
/// the job's input and output, and belongs to `owner`.
std::string mount_for_run(const Job& job, uid_t owner);

}  // namespace arbitro::sandbox
