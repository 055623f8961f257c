#pragma once

#include "model/problem.hpp"

namespace arbitro::formats {

constexpr const char* manifest_name = "problem.yaml";

bool is_native_package(const Path& folder);

/// Reads the package whose manifest is in `folder`. docs/manifest.md is the reference.
Problem read_native_package(const Path& folder, const std::vector<Path>& shared = {});

}  // namespace arbitro::formats
