// Recognises the packages of judges whose formats Arbitro does not read. Most of them keep plain
// pairs of inputs and answers beside a descriptor. To grade those as bare tests would ignore the
// descriptor's checker, limits and points, and would give wrong scores.
#pragma once

#include "base/os/files.hpp"

namespace arbitro::formats {

/// Throws PackageError, naming the format, if `file` is the descriptor of a well-known judge.
void refuse_known_descriptor(const Path& file);

/// Throws PackageError if `folder` is an export from Hydro, whose problem.yaml would otherwise be
/// taken for Arbitro's own.
void refuse_hydro_manifest(const Path& folder);

/// Returns whether the file's name suggests that it holds settings.
bool looks_like_descriptor(const Path& file);

}  // namespace arbitro::formats
