#pragma once

#include "model/solution.hpp"

namespace arbitro::inline model {

/// Returns the verdicts of which the solution must get one in `subtask`, or overall if `subtask` is
/// empty. Returns none if the package names none.
std::set<Verdict> expected_verdicts(const Expectation& expected, const std::string& subtask);

/// Returns a phrase such as "WA or TLE".
std::string describe_choice(const std::set<Verdict>& verdicts);

}  // namespace arbitro::inline model
