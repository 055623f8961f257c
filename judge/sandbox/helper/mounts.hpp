// The file system that a program sees under namespaces.
#pragma once

#include <optional>
#include <string>

#include "base/os/descriptor.hpp"
#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {

/// The helper's own root: a small read-only tree that each run copies cheaply.
class MountTree {
 public:
  /// The caller must be in a mount namespace of its own.
  MountTree();

  /// Makes the root hold `view`, a few devices, and nothing else. Free if it already does.
  void show(const View& view);

 private:
  Descriptor host_namespace_;
  std::optional<View> shown_;
};

/// In a run's own pid and mount namespaces: adds /proc and an empty work folder, whose path it
/// returns. The folder is in memory, and has room for the job's input and output only.
std::string mount_for_run(const Job& job);

}  // namespace arbitro::sandbox
