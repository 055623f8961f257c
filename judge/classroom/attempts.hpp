#pragma once

#include "classroom/hand_in.hpp"
#include "languages/language.hpp"
#include "model/problem.hpp"

namespace arbitro::classroom {

/// Returns the problems' names, in the normal form in which students' files are listed.
std::vector<std::string> problem_names(const std::vector<Problem>& problems);

/// Groups `student.files` into attempts in `student.hand_ins`, and lists the unused files in
/// `student.not_graded`. Adds to `remarks` if the attempts may be several students' work, or if the
/// policy counts the last attempt and it is unclear which attempt that is.
void sort_into_attempts(Student& student, const std::vector<Problem>& problems,
                        const languages::LanguageTable& languages, AttemptPolicy policy,
                        std::vector<std::string>& remarks);

}  // namespace arbitro::classroom
