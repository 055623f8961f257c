#pragma once

#include <optional>
#include <vector>

#include "base/archive/zip_reader.hpp"
#include "contest/submission.hpp"

namespace arbitro::contest {

/// Returns whether the files are a single zip, which a worker would unpack.
bool is_lone_zip(const std::vector<SubmittedFile>& files);

/// Returns the regular files of a zip, by their names without folders, so two may share a name.
/// Returns nullopt if the zip is damaged or over the limits.
std::optional<std::vector<SubmittedFile>> zip_contents(const std::string& bytes,
                                                       const ArchiveLimits& limits);

}  // namespace arbitro::contest
