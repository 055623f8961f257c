// From a package to a Problem. Nothing here runs a program or writes to a package.
#pragma once

#include <string>
#include <vector>

#include "base/archive/unpacker.hpp"
#include "model/problem.hpp"

namespace arbitro::formats {

/// The slugs of the problems that come with Arbitro, whose data is in `bundle`.
std::vector<std::string> bundled_problems(const Path& bundle);

/// Opens what a user named: a package's folder, zip or manifest, or else a bundled slug. The
/// format is told from the contents. Throws UsageError if it is none of these, and PackageError
/// with every mistake in the package.
Problem open_problem(const std::string& argument, const Path& bundle, Unpacker& unpacker);

}  // namespace arbitro::formats
