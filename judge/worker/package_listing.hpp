// Lists the files that make up a package, and where each goes in a copy of the package.
#pragma once

#include "contest/revision.hpp"
#include "engine/store.hpp"

namespace arbitro::worker {

struct PackageListing {
  /// The entries, sorted by name. The name of an empty folder ends with '/'.
  std::vector<contest::GradingKit::Entry> entries;
  std::vector<Path> sources;  ///< The path of each entry on this host.
  std::string start;
  /// The path of Problem::boundary within the copy; empty if it is the copy's root.
  std::string boundary;
  Digest digest;
};

/// Lists and hashes the package's files, skipping hidden and junk files, a site's data and the
/// cache. What a link leads to outside the package is listed in place of the link, so that a copy
/// is complete. Throws UsageError if a file cannot be read, or if the files exceed the limits that
/// apply to a zipped package.
PackageListing list_package(const Problem& problem, const Path& cache);

/// Copies the listed files into the store. Throws UsageError if a file has changed since it was
/// listed.
void keep_package(const PackageListing& listing, engine::Store& store);

/// Returns whether `target` is `echo` or `true` in /bin or /usr/bin. A CMS task uses such a link to
/// say that a program only echoes or accepts. The link's target is read, but never followed.
bool is_marker_link(const Path& target);

}  // namespace arbitro::worker
