// Shows what a change of results does to the standings. These functions are pure.
#pragma once

#include "contest/standings.hpp"

namespace arbitro::contest {

/// Returns the ranked standings as they would be if `submissions`, in any order, were all the
/// submissions to `problem`. `members` holds the stored memberships, by user.
Standings with_submissions(const Contest& contest, const std::map<Id, Member>& members,
                           Standings standings, const Revision& problem,
                           std::span<const Submission> submissions);

struct RankMove {
  Id user = 0;
  int before = 0;
  int after = 0;

  bool operator==(const RankMove&) const = default;
};

/// Returns the users who have different ranks in the two standings, in their order in `after`.
std::vector<RankMove> rank_moves(const Standings& before, const Standings& after);

}  // namespace arbitro::contest
