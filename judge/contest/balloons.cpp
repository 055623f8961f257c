#include "contest/balloons.hpp"

#include <algorithm>

namespace arbitro::contest {

std::vector<Balloon> list_balloons(const Standings& standings, const TeamFilter& filter,
                                   const Deliveries& deliveries) {
  using enum Balloon::State;
  std::vector<Balloon> balloons;
  for (const Standings::Row& row : standings.rows) {
    if (!filter.selects(row)) continue;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const bool is_due = row.cells[column].solved;
      const auto found = deliveries.find({row.user.id, standings.columns[column].slug});
      if (found != deliveries.end()) {
        balloons.push_back({&row, column, is_due ? delivered : revoked, found->second});
      } else if (is_due) {
        balloons.push_back({&row, column});
      }
    }
  }
  std::ranges::stable_sort(balloons, {}, [](const Balloon& one) {
    return std::pair(one.state, one.delivery ? -one.delivery->time.time_since_epoch().count()
                                             : one.cell().best_submission);
  });
  return balloons;
}

}  // namespace arbitro::contest
