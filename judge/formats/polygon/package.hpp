#pragma once

#include "model/problem.hpp"

namespace arbitro::formats {

/// Returns whether `root` is a package exported from Polygon, with or without its generated tests.
bool is_polygon_package(const Path& root);
Problem read_polygon_package(const Path& root, const std::vector<Path>& shared);

}  // namespace arbitro::formats
