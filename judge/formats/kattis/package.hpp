#pragma once

#include "model/problem.hpp"

namespace arbitro::formats {

/// The Kattis and ICPC format: legacy, the 2023-07 drafts, and 2025-09.
bool is_kattis_package(const Path& root);
Problem read_kattis_package(const Path& root);

}  // namespace arbitro::formats
