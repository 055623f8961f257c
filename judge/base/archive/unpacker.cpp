#include "base/archive/unpacker.hpp"

#include "base/errors.hpp"

namespace arbitro::inline base {

Path Unpacker::unpack(const Path& zip, const ArchiveLimits& limits) {
  Path folder = new_folder_for(zip);
  unpack_zip(zip, folder, limits, encoding_);
  return folder;
}

Path Unpacker::unpack_any(const Path& file, const ArchiveLimits& limits) {
  Path folder = new_folder_for(file);
  unpack_archive(file, folder, limits, encoding_);
  return folder;
}

Path Unpacker::new_folder_for(const Path& file) {
  const std::scoped_lock lock(mutex_);
  if (!folder_) {
    std::error_code error;
    const Path temporary = canonical(std::filesystem::temp_directory_path(error), error);
    if (error) throw HostFault("there is no folder for temporary files; set TMPDIR");
    folder_.emplace(temporary / "arbitro-zips");
  }
  return path_shown_as(folder_->path() + "/" + std::to_string(++count_), file.filename(),
                       file.filename());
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
