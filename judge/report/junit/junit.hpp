// Formats results as JUnit XML for a CI server. A wrong submission is reported as a <failure>, and
// a fault in the problem (JE) as an <error>.
#pragma once

#include "report/page_subjects.hpp"

namespace arbitro::report {

/// Returns XML with one test case for compilation and one for each test. A test's class name comes
/// from the first subtask that contains it.
std::string to_junit(const Report& report);

/// Returns XML with a suite for each problem. Each suite has one test case for the package and one
/// for each solution.
std::string to_junit(const std::vector<VerifiedProblem>& problems);

}  // namespace arbitro::report
