// Lists the balloons of a contest with icpc scoring. A balloon is not stored: one is due for each
// solved cell of the standings, so repeated solves and rejudges cannot make a second one.
#pragma once

#include <map>

#include "contest/standings.hpp"

namespace arbitro::contest {

/// The record that somebody has taken a balloon to a team.
struct Delivery {
  Id runner = 0;
  Instant time;
};

/// The deliveries by the team's User::id and the problem's slug.
using Deliveries = std::map<std::pair<Id, std::string>, Delivery>;

struct Balloon {
  /// The order of the list. A balloon is `revoked` if it was delivered, and its solve is gone.
  enum class State { waiting, revoked, delivered };

  const Standings::Row* row = nullptr;
  std::size_t column = 0;
  State state = State::waiting;
  std::optional<Delivery> delivery;

  const Cell& cell() const { return row->cells[column]; }
};

/// Returns the balloons of the selected rows, which point into `standings`. The waiting ones are
/// listed oldest first, and the others by their delivery, newest first.
std::vector<Balloon> list_balloons(const Standings& standings, const TeamFilter& filter,
                                   const Deliveries& deliveries);

}  // namespace arbitro::contest
