// The values and the handling of the forms that describe a team.
#pragma once

#include "db/teams.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

/// Returns the values for site/parts/team_fields: what a rejected form held, or else the team's
/// own, which are blank if `team` is null.
views::Values team_fields(const Visit& visit, const contest::Participant* team);

/// Returns what the form asks for. Of a stored team, only the fields that were edited change, so
/// two owners do not undo each other's work. Throws a Denial if a member has no account.
db::TeamDraft team_sent(const Visit& visit, const contest::Participant* team);

/// Stores the draft, so that the next page shows it. Returns the team's User::id.
contest::Id save_team(const Visit& visit, const db::TeamDraft& draft);

/// Returns the values that a participant's page shows of their team, or of the team itself.
views::Values team_values(const Visit& visit, const contest::Participant& participant);

}  // namespace arbitro::web
