#pragma once

#include "base/text.hpp"
#include "base/work_folder.hpp"
#include "engine/store.hpp"

namespace arbitro {

/// A folder for one attempt's files under their own names, so that it can include no one else's.
class Desk {
 public:
  explicit Desk(const Store& store) : folder_(store.scratch() / "attempt") {}

  Path path() const { return folder_.path(); }

  /// A message as the files' author may see it.
  std::string without_path(const std::string& text) const {
    return replace_all(text, folder_.path() + "/", "");
  }

 private:
  TemporaryFolder folder_;
};

}  // namespace arbitro
