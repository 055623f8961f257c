// What a package's expectations of a solution say about its time.
#pragma once

#include <set>

#include "model/problem.hpp"

namespace arbitro::authoring {

struct TimeDemands {
  /// Tests of which at least one must take too long.
  struct Overrun {
    std::string where;  ///< Empty if no subtask is named.
    std::vector<std::size_t> tests;
  };

  std::set<std::size_t> in_time;  ///< Tests of which none may take too long.
  std::vector<Overrun> overruns;
};

TimeDemands time_demands_of(const Problem& problem, const Solution& solution);

}  // namespace arbitro::authoring
