// Works out, from a package's expectations of a solution, on which tests the solution must finish
// in time and on which it must time out.
#pragma once

#include <set>

#include "model/problem.hpp"

namespace arbitro::authoring {

struct TimeExpectations {
  /// A group of tests, on at least one of which the solution must time out.
  struct ExpectedTimeout {
    std::string where;  ///< The subtask's name, or empty if none is named.
    std::vector<std::size_t> tests;
  };

  std::set<std::size_t> in_time;  ///< The tests that the solution must finish in time.
  std::vector<ExpectedTimeout> timeouts;
};

TimeExpectations time_expectations_of(const Problem& problem, const Solution& solution);

}  // namespace arbitro::authoring
