#include "worker/package_listing.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/archive/zip_reader.hpp"
#include "base/text/text.hpp"
#include "base/wire.hpp"
#include "db/database.hpp"

namespace arbitro::worker {
namespace {

namespace fs = std::filesystem;

constexpr ArchiveLimits package_limits;

/// Returns whether a file or folder called `name` should be copied. Hidden and junk files are
/// skipped, except for Kattis's hidden limit files and Polygon's hidden statement folders.
bool belongs_to_package(const std::string& name) {
  constexpr std::array meaningful{".timelimit", ".memlimit", ".pdf", ".html"};
  return std::ranges::count(meaningful, name) > 0 || !is_hidden_or_junk(name);
}

class Lister {
 public:
  Lister(const Problem& problem, const Path& cache)
      : boundary_(problem.boundary), link_roots_(problem.link_roots), cache_(cache) {}

  /// Lists `folder`, a canonical path, recursively. `name` is its path in the copy.
  void add_folder(const Path& folder, const Path& name) {
    places_.emplace(folder, name);
    const std::size_t before = found_.size() + links_.size();
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
      const std::string own = entry->path().filename();
      if (!belongs_to_package(own) || own.starts_with(database_name_)) continue;
      if (entry->is_symlink()) {
        links_.emplace(name / own, entry->path());
      } else if (entry->is_regular_file()) {
        places_.emplace(entry->path(), name / own);
        add_file(entry->path(), name / own);
      } else if (entry->is_directory() && !holds_state(entry->path())) {
        add_folder(entry->path(), name / own);
      }
    }
    if (error)
      throw UsageError(fmt::format("cannot read {}: {}", display_name(folder), error.message()));
    if (found_.size() + links_.size() == before) found_[name.native() + "/"] = {};
  }

  void add_file(const Path& file, const Path& name) {
    const Descriptor contents = open_regular_file(file, package_limits.file);
    Found& found = found_[name];
    found.source = file;
    found.entry.file.size = size_of(contents.get());
    total_ += found.entry.file.size;
    if (found_.size() > package_limits.entries || total_ > package_limits.total) {
      throw UsageError(fmt::format("{} holds more than the limit of {} files or {}",
                                   display_name(boundary_), package_limits.entries,
                                   format_bytes(package_limits.total)));
    }
    if (found.entry.file.size > 0) found.entry.file.digest = digest_of_file(contents.get());
    found.entry.is_executable =
        (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
  }

  void finish(PackageListing& listing) {
    // A link to a shared folder can add further links.
    while (!links_.empty()) {
      const auto link = links_.extract(links_.begin());
      add_link(link.mapped(), link.key());
    }
    std::string text = wire::encode(listing.start);
    for (auto& [name, found] : found_) {
      contest::GradingKit::Entry& entry = found.entry;
      entry.file.name = name;
      text += wire::encode(name, entry.file.digest, entry.is_executable, entry.link);
      listing.entries.push_back(std::move(entry));
      listing.sources.push_back(std::move(found.source));
    }
    listing.digest = digest_of(text);
  }

 private:
  struct Found {
    contest::GradingKit::Entry entry;
    Path source;
  };

  bool holds_state(const Path& folder) const {
    std::error_code ignored;
    return folder == cache_ || exists(folder / database_name_, ignored);
  }

  void add_link(const Path& link, const Path& name) {
    std::error_code broken;
    const Path real = canonical(link, broken);
    if (const Path target = read_symlink(link); is_marker_link(target)) {
      found_[name].entry.link = target;
    } else if (const auto place = places_.find(real); place != places_.end()) {
      found_[name].entry.link = place->second.lexically_relative(name.parent_path());
    } else if (!broken && may_link_to(real, link_roots_)) {
      if (!is_within(real, boundary_)) {
        add_shared(real, name);
      } else if (is_regular_file(real, broken)) {
        add_file(link, name);
      } else if (is_directory(real, broken) && !is_within(link, real) && !holds_state(real)) {
        add_folder(real, name);
      }
    }
  }

  /// Lists a file or folder that lies outside the package. A folder that holds the package is left
  /// out, and so is a site's data and the cache.
  void add_shared(const Path& real, const Path& name) {
    if (is_within(boundary_, real) || real.filename().native().starts_with(database_name_)) return;
    // A folder that also holds the package is exempt, since a site may keep its data beside it.
    for (Path above = real; !is_within(boundary_, above); above = above.parent_path()) {
      if (holds_state(above)) return;
    }
    if (is_directory(real)) {
      add_folder(real, name);
    } else if (is_regular_file(real)) {
      places_.emplace(real, name);
      add_file(real, name);
    }
  }

  const Path& boundary_;
  const std::vector<Path>& link_roots_;
  const Path& cache_;
  std::string database_name_ = Path(db::database_url_in("data")).filename();
  std::map<std::string, Found> found_;
  std::map<std::string, Path> links_;
  /// Maps each canonical path on this host to its path in the copy.
  std::map<Path, Path> places_;
  Bytes total_ = 0;
};

/// Returns the name for the package's folder in the copy. A zip is unpacked into a folder such as
/// "sum.zip", but its problem is called "sum", so the extension is dropped.
std::string folder_name_of(const Problem& problem) {
  const Path name = problem.boundary.filename();
  return lower_case(name.extension().native()) == ".zip" && problem.name != name ? name.stem()
                                                                                 : name;
}

}  // namespace

PackageListing list_package(const Problem& problem, const Path& cache) {
  const Path& boundary = problem.boundary;
  PackageListing listing;
  Lister lister(problem, cache);
  if (std::ranges::count(problem.folders, boundary) > 0) {
    listing.start = listing.boundary = folder_name_of(problem);
    lister.add_folder(boundary, listing.start);
    // The oldest CMS tasks keep their manifest beside the task's folder, not inside it.
    if (!is_within(problem.manifest, boundary))
      lister.add_file(problem.manifest, listing.start + problem.manifest.extension().native());
  } else {
    const Path home = problem.manifest.parent_path();
    listing.start = home.lexically_relative(boundary);
    for (const Path& folder : problem.folders) {
      std::error_code missing;
      const Path real = canonical(folder, missing);
      if (!missing && may_link_to(real, problem.link_roots) &&
          (folder == home || !is_within(folder, home)))
        lister.add_folder(real, folder.lexically_relative(boundary));
    }
  }
  lister.finish(listing);
  return listing;
}

void keep_package(const PackageListing& listing, engine::Store& store) {
  for (std::size_t index = 0; index < listing.entries.size(); ++index) {
    const contest::Asset& asset = listing.entries[index].file;
    if (store.find(asset.digest, asset.size)) continue;
    // Copy to a temporary file first, because the store assumes that a file does not change while
    // being read, and the original might.
    const Path& source = listing.sources[index];
    Descriptor draft = store.temporary_file();
    copy_contents(open_regular_file(source).get(), draft.get(), "write to the cache");
    if (store.put(engine::File(std::move(draft))).digest() != asset.digest)
      throw UsageError(display_name(source) + " changed while it was being read; load it again");
  }
}

bool is_marker_link(const Path& target) {
  constexpr std::array markers{"/bin/echo", "/usr/bin/echo", "/bin/true", "/usr/bin/true"};
  return std::ranges::count(markers, target.native()) > 0;
}

}  // namespace arbitro::worker
