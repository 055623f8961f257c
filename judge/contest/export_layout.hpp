// The names within the folder that `contest export` writes and `gradebook` reads. docs/teaching.md
// describes the files.
#pragma once

#include "base/os/files.hpp"

namespace arbitro::contest::export_layout {

constexpr const char* contest = "contest.yaml";
constexpr const char* students = "students.csv";
constexpr const char* submissions = "submissions.csv";
constexpr const char* adjustments = "adjustments.csv";
constexpr const char* comments = "comments.csv";
constexpr const char* grades = "grades.csv";
/// Only a contest that the Contest API can express has this.
constexpr const char* event_feed = "event-feed.ndjson";
/// These two hold STUDENT/PROBLEM/NUMBER/FILE. The second is hidden, so that nothing takes the
/// staff's tries or practice for students' work.
constexpr const char* sources = "submissions";
constexpr const char* other_sources = ".other-submissions";

/// Returns whether `folder` holds an export.
inline bool is_export(const Path& folder) {
  std::error_code ignored;
  return is_regular_file(folder / submissions, ignored) &&
         is_regular_file(folder / contest, ignored);
}

}  // namespace arbitro::contest::export_layout
