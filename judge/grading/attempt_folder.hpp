#pragma once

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
  }

  const Path& path() const { return path_; }

 private:
  TemporaryFolder folder_;
  Path path_;
};

}  // namespace arbitro::grading
