#pragma once

#include "base/os/files.hpp"
#include "base/os/work_folder.hpp"
#include "engine/store.hpp"

namespace arbitro::grading {

/// A temporary folder that holds only one submission's files, so that the submission cannot include
/// anyone else's. Messages show the files by their paths within the folder.
class AttemptFolder {
 public:
  explicit AttemptFolder(const engine::Store& store)
      : folder_(store.scratch() / "attempt"), path_(path_shown_as(folder_.path(), "files", "")) {
    create_directories(path_);
    replace_file(marker(), "");
  }

  const Path& path() const { return path_; }

  /// Writes a file into the folder, and returns its path. Throws UsageError if the name is taken,
  /// is too long, or is not just the name of a file.
  Path add(const std::string& name, std::string_view bytes) const;

  /// Returns the result of `work`, which fills and reads the folder. Throws DamagedCache instead if
  /// the cache was deleted meanwhile, since a missing file would look like the student's mistake.
  auto use(const auto& work) const {
    try {
      auto result = work();
      if (exists(marker())) return result;
    } catch (const std::runtime_error&) {
      if (exists(marker())) throw;
    }
    throw engine::DamagedCache("the cache was deleted while it was in use");
  }

 private:
  Path marker() const { return Path(folder_.path()) / "intact"; }

  TemporaryFolder folder_;
  Path path_;
};

}  // namespace arbitro::grading
