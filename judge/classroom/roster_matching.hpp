// Decides which students on the roster made each set of files.
//
// An id comes before a name, and two ids in one download are two people. But a roster's ids may be
// the school's own rather than the download's, so they are set aside if they mostly contradict the
// names. Whenever a choice rests on less than it should, the teacher gets a remark.
#pragma once

#include "classroom/layouts.hpp"
#include "classroom/roster.hpp"

namespace arbitro::classroom {

/// A person or a group, as the names of files identify them.
struct Author {
  std::string name;
  std::string id;
  std::string layout;
  /// Names the files among which `id` is unique. Moodle makes new ids for each assignment, so each
  /// of its downloads has its own. Empty if there is no id.
  std::string download;

  auto operator<=>(const Author&) const = default;
};

Author author_of(const Ownership& owner);

/// Returns "name (id)", or only the name if that says it all.
std::string to_string(const Author& author);

struct RosterVerdict {
  /// The author's entry, or the entries of a group's members. Empty if there is none.
  std::vector<std::size_t> entries;
  bool is_group = false;
  std::string mismatch;  ///< Why `entries` is empty, as in "not on the roster".
  /// If `entries` is empty, the entries that the author might nevertheless be.
  std::vector<std::size_t> namesakes;
};

/// Returns a verdict on each of `authors`, which must be distinct, and adds to `remarks`.
std::vector<RosterVerdict> match_to_roster(const std::vector<Author>& authors, const Roster& roster,
                                           std::vector<std::string>& remarks);

}  // namespace arbitro::classroom
