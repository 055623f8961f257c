#pragma once

#include "base/os/work_folder.hpp"
#include "contest/revision.hpp"
#include "engine/store.hpp"

namespace arbitro::worker {

/// A temporary copy of a package, in a private folder of the store that sandboxed programs cannot
/// see.
class PackageCopy {
 public:
  /// Recreates the package from `kit`, the list of files that a worker needs for grading. Those
  /// files must be in the store. Throws HostFault if a path or link leads outside the copy.
  /// Messages display the kit's folder `top` under the name `shown`; an empty `top` means the kit's
  /// root.
  PackageCopy(const engine::Store& store, const contest::GradingKit& kit,
              const std::string& top = "", const std::string& shown = "");

  const Path& path() const { return path_; }

  /// Opens the problem as a site uses it. In an output-only problem, tests that are worth points
  /// are made non-public, so contestants get their inputs but not their expected answers. Throws
  /// the same exceptions as open_problem().
  Problem open() const;

 private:
  TemporaryFolder folder_;
  Path path_;
  Path start_;
};

}  // namespace arbitro::worker
