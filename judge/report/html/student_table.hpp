#pragma once

#include "model/gradebook.hpp"
#include "report/html/html.hpp"

namespace arbitro::report {

/// Returns the maximum total score, or 0 if any problem's score has no upper bound.
Score max_total_if_bounded(const Gradebook& gradebook);

/// Renders a student's name, linked to their feedback page if they have one.
Html name_of(const Gradebook::Student& student);

/// Renders the verdict and score of an attempt that does not count, or says that it was not graded.
Html result_of(const Grade::OtherAttempt& attempt);

/// Renders the table of grades, with a row for each student and a column for each problem and
/// subtask. assets/tables.js makes it sortable.
Html student_table(const Gradebook& gradebook);

}  // namespace arbitro::report
