// Finds the owner of each of a class's files. This means deciding which folders belong to one
// student, and which only group several students.
#pragma once

#include "classroom/layouts.hpp"
#include "classroom/roster.hpp"
#include "languages/language.hpp"

namespace arbitro::classroom {

struct ClassFacts {
  const std::vector<std::string>& problems;
  const languages::LanguageTable& languages;
  const std::optional<Roster>& roster;
};

/// Returns the owner of each path, or nullopt for a path that names no student. Uses `pattern` (see
/// PathPattern) if it is not empty, and otherwise detects how the files are arranged, such as a
/// Moodle download or a folder per student.
std::vector<std::optional<Ownership>> owners_of(const std::vector<std::string>& paths,
                                                const std::string& pattern,
                                                const ClassFacts& facts);

}  // namespace arbitro::classroom
