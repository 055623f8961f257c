// The names by which messages refer to files.
//
// Arbitro often works on a temporary copy of a user's file: the contents of a zip, a submission, or
// a stored package. The user knows that file as "sum.zip/problem.yaml", not by its temporary path.
// path_shown_as() builds the path for such a copy, and embeds the user's name for the file in that
// path. Every path derived from it therefore has a display name too, and no separate name needs to
// be passed around.
#pragma once

#include <string>

namespace arbitro::inline base {

/// Returns a path that lies beneath `folder`, ends in `name`, and is displayed as `shown`. If
/// `shown` is empty, the files in it are displayed by their relative paths. `shown` must not
/// contain "..", and the caller makes the folders.
std::string path_shown_as(const std::string& folder, const std::string& name,
                          const std::string& shown);

/// Returns what to call a file in a message or a report. An ordinary path is returned unchanged.
std::string display_name(const std::string& path);

}  // namespace arbitro::inline base
