// Which files make up a package, and where each goes in a copy of it.
#pragma once

#include "contest/revision.hpp"
#include "engine/store.hpp"

namespace arbitro::worker {

struct PackageListing {
  /// In the order of their names. That of an empty folder ends with '/'.
  std::vector<contest::GradingKit::Entry> entries;
  std::vector<Path> sources;  ///< For each entry, where it is on this host.
  std::string start;
  std::string boundary;  ///< Where Problem::boundary is in the copy; empty for the top.
  Digest digest;
};

/// Reads every file of the package but clutter, a site's data and the cache. Throws UsageError if
/// one cannot be read, or if they are more than a zip may hold.
PackageListing list_package(const Problem& problem, const Path& cache);

/// Puts the files in the store. Throws UsageError if one has changed since it was listed.
void keep_package(const PackageListing& listing, engine::Store& store);

/// Whether a link with this target says, in a CMS task, that a program only echoes or accepts.
/// It is read, and never followed.
bool is_marker_link(const Path& target);

}  // namespace arbitro::worker
