#pragma once

#include <optional>

#include "model/problem.hpp"

namespace arbitro::formats {

/// Reads a folder of inputs and answers that has no manifest. Nothing if it holds no such pair.
std::optional<Problem> read_bare_package(const Path& root);

}  // namespace arbitro::formats
