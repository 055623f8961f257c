// Keeps the files for Moodle and Canvas in a gradebook's folder up to date.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::cli {

constexpr const char* moodle_file = "moodle.csv";
constexpr const char* moodle_feedback_file = "moodle-feedback.zip";
constexpr const char* canvas_file = "canvas.csv";

/// Writes `files`, whose keys are among the three names above, and deletes the others if an earlier
/// run wrote them. A teacher's own download may have such a name too, so a hidden file records the
/// digests of what was written, and nothing else is deleted. Nor is `roster`. Returns a remark on
/// each file that had to be left, and so may be out of date.
std::vector<std::string> replace_upload_files(const Path& folder,
                                              const std::map<std::string, std::string>& files,
                                              const Path& roster);

}  // namespace arbitro::cli
