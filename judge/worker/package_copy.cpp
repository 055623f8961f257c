#include "worker/package_copy.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include "base/text/text.hpp"
#include "formats/package.hpp"
#include "typesetting/samples.hpp"
#include "worker/assets.hpp"
#include "worker/package_listing.hpp"

namespace arbitro::worker {
namespace {

[[noreturn]] void refuse(const std::string& name) {
  throw HostFault("the stored package is damaged: '" + name + "' leads out of it");
}

Path place_in(const Path& folder, const std::string& name) {
  if (name.empty() || name.starts_with('/') || contains("/" + name + "/", "/../") ||
      has_nul(name)) {
    refuse(name);
  }
  return folder / name;
}

void place_file(const engine::File& file, const Path& place, bool is_executable) {
  if (!is_executable && file.size() > 0 && link(file.path().c_str(), place.c_str()) == 0) return;
  const Descriptor copy = open_file(place, O_WRONLY | O_CREAT | O_EXCL);
  copy_contents(file.open()->get(), copy.get(), "write " + display_name(place));
  checked(fchmod(copy.get(), is_executable ? 0555 : 0444), "write " + display_name(place));
}

}  // namespace

PackageCopy::PackageCopy(const engine::Store& store, const contest::GradingKit& kit,
                         const std::string& top, const std::string& shown)
    : folder_(store.scratch() / "package"),
      path_(top.empty() ? Path(path_shown_as(folder_.path(), "package", shown))
                        : Path(path_shown_as(folder_.path(), top, shown)).parent_path()),
      start_(place_in(path(), kit.start)) {
  for (const contest::GradingKit::Entry& entry : kit.entries) {
    const Path place = place_in(path(), entry.file.name);
    create_directories(place.parent_path());
    if (entry.link.empty() && place.has_filename())
      place_file(kept_file(store, entry.file), place, entry.is_executable);
  }
  // Create the symbolic links last, so that no file is ever written through a link.
  for (const contest::GradingKit::Entry& entry : kit.entries) {
    if (!entry.link.empty()) create_symlink(entry.link, path() / entry.file.name);
  }
  for (const contest::GradingKit::Entry& entry : kit.entries) {
    if (entry.link.empty() || is_marker_link(entry.link)) continue;
    std::error_code broken;
    const Path real = canonical(path() / entry.file.name, broken);
    if (broken || !is_within(real, path())) refuse(entry.file.name);
  }
}

Problem PackageCopy::open() const {
  Unpacker unused;
  Problem problem = formats::open_stored_problem(start_, path(), unused);
  typesetting::withhold_scored_answers(problem);
  return problem;
}

}  // namespace arbitro::worker
