#pragma once

#include "model/gradebook.hpp"
#include "views/value.hpp"

namespace arbitro::report {

/// Returns the maximum total score, or 0 if any problem's score has no upper bound.
Score max_total_if_bounded(const Gradebook& gradebook);

/// Returns the values for report/parts/student: the name, and the address of the feedback page.
views::Values student_values(const Gradebook::Student& student);

/// Returns the values for report/parts/other_attempt, and the attempt's file.
views::Values other_attempt_values(const Grade::OtherAttempt& attempt);

views::Values ungraded_file_values(const UngradedFile& ungraded);

/// Returns the values for report/parts/grades, which has a row for each student and a column for
/// each problem and subtask. The value is absent if there are no students.
views::Value student_table(const Gradebook& gradebook);

}  // namespace arbitro::report
