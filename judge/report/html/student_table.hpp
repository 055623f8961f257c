#pragma once

#include "model/gradebook.hpp"
#include "report/html/html.hpp"

namespace arbitro::report {

/// The most that a student can get in all; 0 if some problem has no bound.
Score bound_on_total(const Gradebook& gradebook);

/// The name, as a link to the feedback page if there is one.
Html name_of(const Gradebook::Student& student);

/// A row for each student, and a column for each problem and subtask. assets/tables.js sorts it.
Html roll_of(const Gradebook& gradebook);

}  // namespace arbitro::report
