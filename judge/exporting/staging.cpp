#include "exporting/staging.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include <fmt/core.h>

#include "base/archive/zip_writer.hpp"
#include "base/text/text.hpp"

namespace arbitro::exporting {
namespace {

UsageError unwritable(const std::string& name, const std::string& why) {
  return UsageError(fmt::format("cannot export to {}: {}", name, why));
}

void write_zip(const PackageFolder& package, const std::string& prefix, const Path& file) {
  const Descriptor zip = open_file(file, O_WRONLY | O_CREAT | O_EXCL);
  ZipWriter writer(zip.get());
  for (const std::string& name : package.names()) {
    const Path path = package.root() / name;
    const bool is_executable = (status(path).permissions() & std::filesystem::perms::owner_exec) !=
                               std::filesystem::perms::none;
    writer.add(prefix + name, open_regular_file(path).get(), is_executable);
  }
  writer.finish();
}

}  // namespace

Staging::Staging(const std::string& destination, const std::vector<Path>& sources) {
  if (destination.empty() || destination == "-")
    throw UsageError("--out needs the name of a folder or a zip");
  std::error_code error;
  destination_ = weakly_canonical(absolute(Path(destination)), error);
  if (error) throw unwritable(destination, error.message());
  if (!destination_.has_filename()) destination_ = destination_.parent_path();
  const std::string extension = lower_case(destination_.extension().native());
  is_zip_ = !destination.ends_with('/') && (extension == ".zip" || extension == ".kpp");
  if (exists(symlink_status(destination_, error)) &&
      (is_zip_ || !is_directory(destination_, error) || !is_empty(destination_, error)))
    throw unwritable(destination, "it already exists; remove it, or give another name");
  for (const Path& source : sources) {
    if (!is_zip_ && is_within(destination_, source))
      throw unwritable(destination, "it is inside the problem; name a folder outside it");
  }
  Path parent = destination_.parent_path();
  while (!exists(symlink_status(parent, error)) && parent.has_relative_path())
    parent = parent.parent_path();
  std::string pattern = parent / ".arbitro-export-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr)
    throw unwritable(destination, std::generic_category().message(errno));
  folder_ = pattern;
}

std::string Staging::package_name() const {
  return is_zip_ ? destination_.stem() : destination_.filename();
}

PackageFolder Staging::new_folder() {
  const Path parent = folder_ / std::to_string(++folder_count_);
  make_folder(parent);
  return PackageFolder(parent / package_name());
}

void Staging::publish(const PackageFolder& package, bool wrapped) const {
  const Path finished = is_zip_ ? folder_ / "package.zip" : package.root();
  if (is_zip_) write_zip(package, wrapped ? package_name() + "/" : "", finished);
  make_folder(destination_.parent_path());
  // rename() lets a folder replace only an empty folder. A zip first claims its name.
  const bool is_free = !is_zip_ || try_open(destination_, O_WRONLY | O_CREAT | O_EXCL);
  if (is_free && std::rename(finished.c_str(), destination_.c_str()) == 0) return;
  const std::string reason = std::generic_category().message(errno);
  if (is_free && is_zip_) unlink(destination_.c_str());
  throw unwritable(destination_, reason);
}

void Staging::discard() const {
  // After an interruption, the exporting thread may add a file while the folder is being removed.
  std::error_code error;
  for (int attempt = 0; attempt < 10 && exists(folder_, error); ++attempt)
    remove_all(folder_, error);
}

}  // namespace arbitro::exporting
