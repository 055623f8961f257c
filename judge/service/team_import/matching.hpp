// The steps of plan_team_import(), in their order. Each compares one part of the plan with what is
// stored, completes that part, and adds its warnings to the plan.
#pragma once

#include "contest/team_lists/collector.hpp"
#include "db/teams.hpp"
#include "service/team_import/plan.hpp"

namespace arbitro::service {

/// Adds the `listed` affiliations and those that the teams name, and gives each its id.
void match_affiliations(const contest::Affiliations& listed, TeamImport& plan);

void match_teams(const std::vector<db::ListedTeam>& stored, TeamImport& plan,
                 contest::Mistakes& mistakes);

/// Also gives a login of its own to each team that would have no member.
void match_logins(db::Database& database, const contest::Contest& contest,
                  const std::vector<db::ListedTeam>& stored, const ImportRights& rights,
                  TeamImport& plan, contest::Mistakes& mistakes);

/// Sets those details that the entry mentions.
void apply_details(const contest::TeamEntry& entry, contest::Team& details);

/// Adds the warning "`what`: " with the first of the names, unless there are none.
void warn_about(TeamImport& plan, const std::string& what, std::vector<std::string> names,
                const std::string& remedy = "");

}  // namespace arbitro::service
