// A slip is what one login's user is handed on paper.
#pragma once

#include "service/team_import/plan.hpp"

namespace arbitro::service {

struct Slip {
  contest::NewUser user;
  std::string team;  ///< This and what follows are empty for somebody who is in no team.
  std::string label;
  std::string location;
  std::string organization;
};

/// Returns a slip for each of the plan's logins whose password is known.
std::vector<Slip> slips_of(const TeamImport& plan);

/// Returns a slip for each of the users, with the team that they are in now.
std::vector<Slip> slips_of(db::Database& database, const contest::Contest& contest,
                           const std::vector<contest::NewUser>& users);

}  // namespace arbitro::service
