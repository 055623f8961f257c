#include "formats/package.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/archive/zip_reader.hpp"
#include "base/text/text.hpp"
#include "formats/bare/package.hpp"
#include "formats/cms/package.hpp"
#include "formats/containment.hpp"
#include "formats/git_work_tree.hpp"
#include "formats/kattis/package.hpp"
#include "formats/native/layout.hpp"
#include "formats/native/manifest.hpp"
#include "formats/polygon/package.hpp"
#include "formats/polygon/points_info.hpp"
#include "formats/unsupported_formats.hpp"

namespace arbitro::formats {
namespace {

struct Format {
  bool (*recognises)(const Path& folder);
  /// The package's links may also lead into the `shared` folders.
  Problem (*read)(const Path& folder, const std::vector<Path>& shared);
};

/// Decides which folders outside a package its links may lead into.
struct LinkPolicy {
  bool is_zipped = false;
  std::optional<Path> given_root;

  std::vector<Path> shared_folders(const Path& package) const {
    std::vector<Path> folders;
    if (is_zipped) return folders;
    if (given_root) folders.push_back(*given_root);
    if (const auto tree = git_work_tree_of(package)) folders.push_back(*tree);
    return folders;
  }
};

/// The formats in the order in which they are tried. Kattis precedes the native format because both
/// name their manifest problem.yaml.
constexpr std::array<Format, 4> formats{{{is_kattis_package, read_kattis_package},
                                         {is_native_package, read_native_package},
                                         {is_polygon_package, read_polygon_package},
                                         {is_cms_package, read_cms_package}}};

std::optional<Problem> read_with_manifest(Path folder, const LinkPolicy& links) {
  for (int wrappers = 0; wrappers < 8; ++wrappers) {
    refuse_hydro_manifest(folder);
    for (const Format& format : formats) {
      if (format.recognises(folder)) return format.read(folder, links.shared_folders(folder));
    }
    const auto inner = sole_subfolder(folder);
    if (!inner) break;
    folder = *inner;
  }
  return std::nullopt;
}

/// Appends to `found` the packages up to `levels` folders below `top / relative`. A collection of
/// packages must be detected, or its tests would be mistaken for one bare package.
void find_packages(const Path& top, const Path& relative, int levels,
                   std::vector<std::string>& found) {
  for (const std::string& name : folder_names_in(top / relative)) {
    const Path folder = top / relative / name;
    if (std::ranges::any_of(formats,
                            [&](const Format& format) { return format.recognises(folder); })) {
      found.push_back(relative / name);
    } else if (levels > 1 && !is_symlink(folder)) {
      find_packages(top, relative / name, levels - 1, found);
    }
  }
}

Problem read_folder(const std::string& argument, const Path& folder, const LinkPolicy& links,
                    bool is_stored) {
  if (auto problem = read_with_manifest(folder, links)) return std::move(*problem);
  if (exists(folder / "problem.yml")) {
    throw UsageError(
        fmt::format("rename {} to {}", display_name(folder / "problem.yml"), manifest_name));
  }
  std::vector<std::string> inner;
  find_packages(folder, "", 4, inner);
  // The user cannot name a folder inside a zip, so a zip's only package is opened directly.
  const bool zipped = links.is_zipped;
  if (zipped && inner.size() == 1) return *read_with_manifest(canonical(folder / inner[0]), links);
  if (!inner.empty()) {
    throw UsageError(fmt::format("{} is not a problem, but holds some; {}name one of: {}", argument,
                                 zipped ? "unpack it and " : "", join_some(inner)));
  }
  if (auto problem = read_bare_package(folder, links.shared_folders(folder), !is_stored))
    return std::move(*problem);
  throw UsageError(
      fmt::format("{} is not a problem: it has no {}, task.yaml or problem.xml, and no tests such "
                  "as 1.in with 1.out",
                  argument, manifest_name));
}

Path locate(const std::string& argument, const Path& bundle, Unpacker& unpacker) {
  Path path = argument;
  std::error_code error;
  const auto status = std::filesystem::status(path, error);
  if (error == std::errc::permission_denied ||
      (is_directory(status) && !try_open(path / ".", O_RDONLY))) {
    throw UsageError(fmt::format("cannot read {}: Permission denied", argument));
  }
  if (is_zip(path)) return unpacker.unpack(path);
  const std::vector<std::string> slugs = bundled_problems(bundle);
  // A local folder with a bundled problem's name takes precedence only if it is a package. It may
  // just be a student's working folder.
  const auto is_package = [&](const Format& format) { return format.recognises(path); };
  if (std::ranges::count(slugs, argument) > 0 &&
      !(is_directory(status) && std::ranges::any_of(formats, is_package))) {
    return bundle / "problems" / argument;
  }
  if (is_directory(status)) return path;
  const std::array manifests{manifest_name, "problem.xml", "task.yaml", "task.yaml.orig"};
  if (exists(status) && std::ranges::count(manifests, path.filename()) > 0)
    return absolute(path).parent_path();
  if (exists(status))
    throw UsageError(argument + " is not a problem: a problem is a folder or a zip");
  throw UsageError(fmt::format("'{}' is neither a folder nor a bundled problem; {}", argument,
                               suggest(argument, slugs)));
}

Problem read_contained(const std::string& argument, const Path& folder, const LinkPolicy& links,
                       bool is_stored) {
  try {
    Problem problem = read_folder(argument, folder, links, is_stored);
    require_containment(problem);
    return problem;
  } catch (const EscapingLink& link) {
    throw PackageError(link.diagnostic());
  }
}

}  // namespace

std::vector<std::string> bundled_problems(const Path& bundle) {
  std::vector<std::string> slugs = folder_names_in(bundle / "problems");
  std::erase_if(slugs, [&](const std::string& slug) {
    return !is_native_package(bundle / "problems" / slug);
  });
  return slugs;
}

Problem open_problem(const std::string& argument, const Path& bundle, Unpacker& unpacker,
                     const std::optional<Path>& link_root) {
  const Path folder = canonical(locate(argument, bundle, unpacker));
  Problem problem = read_contained(argument, folder, {is_zip(argument), link_root}, false);
  if (problem.format == "Polygon") refuse_points_info(problem);
  if (is_zip(argument)) {
    for (std::string* name : {&problem.name, &problem.title}) {
      if (*name == folder.filename()) *name = folder.stem();
    }
  }
  return problem;
}

std::set<Path> folders_of_package(const std::string& argument, const Path& bundle,
                                  Unpacker& unpacker, const std::optional<Path>& link_root) {
  const Path home = canonical(locate(argument, bundle, unpacker));
  const std::vector<Path> by_role = NativeLayout(home).all_folders();
  std::set<Path> folders(by_role.begin(), by_role.end());
  try {
    folders.merge(open_problem(argument, bundle, unpacker, link_root).linked_folders);
  } catch (const std::runtime_error&) {
    return folders;
  }
  return folders;
}

Problem open_stored_problem(const Path& start, const Path& bundle, Unpacker& unpacker) {
  return read_contained(start, canonical(locate(start, bundle, unpacker)), {}, true);
}

}  // namespace arbitro::formats
