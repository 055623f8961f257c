#pragma once

#include "model/problem.hpp"

namespace arbitro::formats {

/// Returns whether `root` is a task in the Italian format, which CMS imports and task-maker builds.
/// docs/packages.md gives the rules.
bool is_cms_package(const Path& root);
Problem read_cms_package(const Path& root, const std::vector<Path>& shared);

}  // namespace arbitro::formats
