#pragma once

#include "model/problem.hpp"

namespace arbitro::formats {

/// Returns whether `root` is a package in the Kattis (ICPC) format. The supported versions are
/// legacy, the 2023-07 drafts, and 2025-09.
bool is_kattis_package(const Path& root);
Problem read_kattis_package(const Path& root, const std::vector<Path>& shared);

}  // namespace arbitro::formats
