// Which of a class's folders are students', and which only hold them.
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

/// The owner of each path, by the pattern if there is one.
std::vector<std::optional<Ownership>> owners_of(const std::vector<std::string>& paths,
                                                const std::string& pattern,
                                                const ClassFacts& facts);

}  // namespace arbitro::classroom
