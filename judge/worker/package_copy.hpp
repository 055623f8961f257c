#pragma once

#include "base/os/work_folder.hpp"
#include "contest/revision.hpp"
#include "engine/store.hpp"

namespace arbitro::worker {

/// A package's files in a private folder of the store's, which no sandboxed program sees.
class PackageCopy {
 public:
  /// The files must be in the store. Throws HostFault for a path or a link that leads outside.
  /// Messages call the folder `top` of the kit `shown`; an empty `top` means the whole kit.
  PackageCopy(const engine::Store& store, const contest::GradingKit& kit,
              const std::string& top = "", const std::string& shown = "");

  const Path& path() const { return path_; }

  /// The problem as a site has it: a test whose answer contestants are to hand in for points is
  /// not public, though they get its input. Throws as open_problem() does.
  Problem open() const;

 private:
  TemporaryFolder folder_;
  Path path_;
  Path start_;
};

}  // namespace arbitro::worker
