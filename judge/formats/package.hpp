// Reads a problem package, in any supported format, into a Problem. Reading never runs a program or
// writes to the package.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/archive/unpacker.hpp"
#include "model/problem.hpp"

namespace arbitro::formats {

/// Returns the slugs of the problems that ship with Arbitro. `bundle` is the folder of their data.
std::vector<std::string> bundled_problems(const Path& bundle);

/// Opens the problem that a user named: a package's folder, zip or manifest, or the slug of a
/// bundled problem. The format is detected from the contents. Throws UsageError if `argument` is
/// none of these, and PackageError, listing the errors, if the package is invalid.
///
/// A package's symbolic links may lead anywhere within its git work tree, and within `link_root` if
/// that is given, as a canonical path. The links of a zipped package must stay inside it.
Problem open_problem(const std::string& argument, const Path& bundle, Unpacker& unpacker,
                     const std::optional<Path>& link_root = std::nullopt);

/// Returns the folders that hold the files of the problem that a user named, as far as they can be
/// told even if the package is invalid. Throws UsageError if `argument` names no folder or zip.
std::set<Path> folders_of_package(const std::string& argument, const Path& bundle,
                                  Unpacker& unpacker, const std::optional<Path>& link_root);

/// Opens a site's copy of a package. It does not refuse an unsupported format or feature, because
/// an earlier release may have accepted the package, and the site must go on grading it.
Problem open_stored_problem(const Path& start, const Path& bundle, Unpacker& unpacker);

}  // namespace arbitro::formats
