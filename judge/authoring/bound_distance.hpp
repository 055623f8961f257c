// Finds the values of a validator's upper bounds. Its log says only whether a bound is reached, so
// the values are found by giving it the start of a test, followed by a number that is too large.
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

/// Returns the names of the values on the second to fourth lines whose upper bounds differ between
/// two small tests, as that of a node's number does.
std::set<std::string> names_with_varying_bounds(grading::JuryPrograms& jury,
                                                const grading::TestSet& set,
                                                const ValidatorCall& call,
                                                const std::vector<std::string>& names);

}  // namespace arbitro::authoring
