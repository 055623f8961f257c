// Finds how far tests stay below an upper bound. A validator's log says only whether a bound is
// reached, so the numbers are found by giving the validator altered copies of a test's first line.
#pragma once

#include "grading/test_set.hpp"

namespace arbitro::authoring {

struct BoundDistance {
  std::int64_t largest = 0;  ///< The largest value in the tests.
  std::int64_t bound = 0;    ///< The upper bound in the test that has that value.
};

/// Returns the distances, by name, for the integers that start the first line of `tests` and that
/// stay below their bounds. `names` are all the names that the validator logs. A value is left out
/// unless the validator's message about it has its name, no other name, and its bound.
std::map<std::string, BoundDistance> bound_distances(grading::JuryPrograms& jury,
                                                     const std::vector<grading::TestData>& tests,
                                                     const ValidatorCall& call,
                                                     const std::vector<std::string>& names);

}  // namespace arbitro::authoring
