// From a folder of a class's files to who handed in what. Nothing here runs a program.
#pragma once

#include "base/archive/unpacker.hpp"
#include "classroom/hand_in.hpp"
#include "classroom/roster.hpp"
#include "languages/language.hpp"
#include "model/problem.hpp"

namespace arbitro::classroom {

struct IntakeRequest {
  Path from;  ///< A folder or a zip.
  std::string pattern;
  std::optional<Roster> roster;
  std::vector<Path> left_out;  ///< What lies among the files, but is the teacher's.
  AttemptPolicy policy = AttemptPolicy::best;
};

/// Every file that is not clutter is either in a hand-in or among the unassigned.
/// Throws UsageError if the whole cannot be read, or has no student in it.
Intake take_in(const IntakeRequest& request, const std::vector<Problem>& problems,
               const languages::LanguageTable& languages, Unpacker& unpacker);

}  // namespace arbitro::classroom
