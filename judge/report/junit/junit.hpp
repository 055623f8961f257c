// Results as JUnit XML, for a CI server. What a submission gets wrong is a failure; what the
// problem gets wrong (JE) is an error.
#pragma once

#include "report/page_subjects.hpp"

namespace arbitro::report {

/// A case for compiling, and one for each test, with the first subtask that holds it as its class.
std::string to_junit(const Report& report);

/// A suite for each problem, with a case for the package and one for each solution.
std::string to_junit(const std::vector<VerifiedProblem>& problems);

}  // namespace arbitro::report
