#pragma once

#include "base/os/work_folder.hpp"
#include "base/text/text.hpp"
#include "engine/store.hpp"

namespace arbitro::grading {

/// A folder for one attempt's files under their own names, so that it can include no one else's.
class AttemptFolder {
 public:
  explicit AttemptFolder(const engine::Store& store) : folder_(store.scratch() / "attempt") {}

  Path path() const { return folder_.path(); }

  /// A message as the files' author may see it.
  std::string without_path(const std::string& text) const {
    return replace_all(text, folder_.path() + "/", "");
  }

 private:
  TemporaryFolder folder_;
};

}  // namespace arbitro::grading
