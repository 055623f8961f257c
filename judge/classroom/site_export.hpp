// Reads a class's work from the folder that `contest export` wrote. Nothing is guessed there: the
// site has recorded each submission's author, problem, language and time.
#pragma once

#include "base/archive/unpacker.hpp"
#include "classroom/hand_in.hpp"

namespace arbitro::classroom {

/// Returns the contest as it stood at the export. Its packages need not exist.
contest::Contest exported_contest(const Path& folder);

/// Returns the students with their submissions to the problems with these slugs, and the staff's
/// comments on them. Throws PackageError if the export's files are damaged or incomplete.
ClassWork read_site_export(const Path& folder, const std::vector<std::string>& slugs,
                           Unpacker& unpacker);

}  // namespace arbitro::classroom
