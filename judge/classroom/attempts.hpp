#pragma once

#include "classroom/hand_in.hpp"
#include "languages/language.hpp"
#include "model/problem.hpp"

namespace arbitro::classroom {

/// Turns the student's files into their hand-ins, and the list of those that are in none. Adds a
/// remark where the attempts, or the order that the policy needs, are in doubt.
void sort_into_attempts(Student& student, const std::vector<Problem>& problems,
                        const languages::LanguageTable& languages, AttemptPolicy policy,
                        std::vector<std::string>& remarks);

}  // namespace arbitro::classroom
