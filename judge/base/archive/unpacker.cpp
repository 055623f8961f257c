#include "base/archive/unpacker.hpp"

#include "base/errors.hpp"

namespace arbitro::inline base {

Path Unpacker::unpack(const Path& zip, const ArchiveLimits& limits) {
  std::unique_lock lock(mutex_);
  if (!folder_) {
    std::error_code error;
    const Path temporary = canonical(std::filesystem::temp_directory_path(error), error);
    if (error) throw HostFault("there is no folder for temporary files; set TMPDIR");
    folder_.emplace(temporary / "arbitro-zips");
  }
  Path folder = path_shown_as(folder_->path() + "/" + std::to_string(++count_), zip.filename(),
                              zip.filename());
  lock.unlock();
  unpack_zip(zip, folder, limits);
  return folder;
}

void Unpacker::clear() {
  const std::scoped_lock lock(mutex_);
  folder_.reset();
}

std::optional<Path> sole_subfolder(const Path& folder) {
  const std::vector<std::string> folders = folder_names_in(folder);
  if (folders.size() != 1 || !file_names_in(folder).empty() || is_symlink(folder / folders[0])) {
    return std::nullopt;
  }
  return folder / folders[0];
}

}  // namespace arbitro::inline base
