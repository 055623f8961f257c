#pragma once

#include <optional>

#include "model/problem.hpp"

namespace arbitro::formats {

/// Reads a folder of inputs and answers that has no manifest. Returns nullopt if the folder
/// contains no matching pair of an input and an answer. With `refuses_descriptors`, throws
/// PackageError if it has the descriptor of a judge whose format is not supported.
std::optional<Problem> read_bare_package(const Path& root, const std::vector<Path>& shared,
                                         bool refuses_descriptors);

}  // namespace arbitro::formats
