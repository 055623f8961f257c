#pragma once

#include "contest/contest.hpp"
#include "model/report.hpp"

namespace arbitro::contest {

/// Returns the report as its author may see it in a contest with this `feedback`. Public tests and
/// the overall verdict and score are always kept. A subtask that has a hidden test loses its list
/// of tests under `subtasks`, and is removed under `verdict`.
Report with_feedback(Report report, Feedback feedback);

}  // namespace arbitro::contest
