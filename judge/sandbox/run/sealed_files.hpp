// Copies in memory that nobody can change. A program never gets a descriptor of a real file, with
// which it could reach that file; and it is not charged for memory that the judge has filled.
#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <string>

#include "base/os/descriptor.hpp"

namespace arbitro::sandbox {

/// At position 0. For -1, an empty one.
Descriptor sealed_copy(int file);

/// The executables that ran last. Copying one for each run would cost more than running it.
class ProgramImages {
 public:
  /// `file` must never change. Null if it is not a native executable, or the host does not execute
  /// from memory.
  std::shared_ptr<const Descriptor> image_of(int file);

 private:
  struct Image {
    std::string identity;
    Descriptor original;
    std::shared_ptr<const Descriptor> copy;
  };

  std::mutex mutex_;
  std::list<Image> recent_;
};

}  // namespace arbitro::sandbox
