#include "engine/pinned_files.hpp"

#include <sys/file.h>

#include "engine/pruning.hpp"

namespace arbitro::engine {

PinnedFiles::PinnedFiles(const Store& store)
    : folder_(store.scratch() / pins_prefix), lock_(open_file(folder_.path(), O_RDONLY)) {
  flock(lock_.get(), LOCK_SH);
}

void PinnedFiles::add(const File& file) {
  if (file.path().empty()) return;
  files_.push_back(file);
  open_file(file.digest(), O_WRONLY | O_CREAT, lock_.get());
}

void PinnedFiles::require_intact() const {
  for (const File& file : files_) file.open();
}

}  // namespace arbitro::engine
