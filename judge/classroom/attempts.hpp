#pragma once

#include "classroom/hand_in.hpp"
#include "languages/language.hpp"
#include "model/problem.hpp"

namespace arbitro {

/// Fills in the student's hand-ins from their files. Adds to `intake` the files that are in none,
/// and a remark where the policy needs an order that cannot be told.
void sort_into_attempts(Student& student, const std::vector<Problem>& problems,
                        const LanguageTable& languages, AttemptPolicy policy, Intake& intake);

}  // namespace arbitro
