// Immutable in-memory copies of files (sealed memfds). A program gets such a copy because the
// descriptor of a real file would let it reach that file. The copy's memory is charged to the
// judge, which filled it, and not to the program.
#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <string>

#include "base/os/descriptor.hpp"

namespace arbitro::sandbox {

/// Returns a sealed copy of `file`, positioned at its start. If `file` is -1, the copy is empty.
Descriptor sealed_copy(int file);

/// Caches sealed copies of the most recently run executables. Copying an executable for every run
/// would take longer than running it.
class ProgramImages {
 public:
  /// Returns a sealed, executable copy of `file`, whose contents must never change. Returns null if
  /// the file is not a native executable, is over 16 MiB, or the host forbids executing from
  /// memory.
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
