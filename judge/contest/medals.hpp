// Decides who gets a medal. These functions are pure.
#pragma once

#include <algorithm>

#include "contest/standings.hpp"

namespace arbitro::contest {

enum class Medal { none, gold, silver, bronze };

struct MedalCounts {
  int gold = 0;
  int silver = 0;
  int bronze = 0;
};

/// Returns one medal of each kind for every six official rows, but at least one and at most four.
inline MedalCounts default_medals(const Standings& standings) {
  const auto officials = std::ranges::count_if(standings.rows, &Standings::Row::is_official);
  const int each = std::clamp(static_cast<int>(officials / 6), 1, 4);
  return {each, each, each};
}

/// Returns the medal of a ranked row. It follows from the rank, so tied rows share the better
/// medal, and fewer of the next kind are given. An unofficial row gets none, and neither does a row
/// with no solve and no points.
inline Medal medal_of(const Standings::Row& row, const MedalCounts& counts) {
  const auto has_earned = [](const Cell& cell) { return cell.solved || cell.score > 0; };
  if (!row.is_official() || std::ranges::none_of(row.cells, has_earned)) return Medal::none;
  if (row.rank <= counts.gold) return Medal::gold;
  if (row.rank <= counts.gold + counts.silver) return Medal::silver;
  return row.rank <= counts.gold + counts.silver + counts.bronze ? Medal::bronze : Medal::none;
}

}  // namespace arbitro::contest
