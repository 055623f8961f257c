#include "base/text/text.hpp"
#include "web/addresses.hpp"
#include "web/admin/team_forms.hpp"
#include "web/handlers.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

http::Response teams_form(Visit& visit, const std::optional<Denial>& refusal) {
  const contest::Affiliations& affiliations = visit.contest().affiliations;
  const std::vector<db::ListedTeam> teams = db::list_teams(visit.database(), visit.contest().id);
  const Pager pager(visit, address_in(visit, address::teams), teams.size());
  const auto row = [&](const db::ListedTeam& listed) {
    const auto& [user, member] = listed.team;
    const contest::Team& team = member.team.value();
    return views::Values{{"address", member_address(visit, user.id)},
                         {"label", user.display_name},
                         {"aside", user.name == user.display_name ? "" : user.name},
                         {"is_unofficial", team.is_unofficial},
                         {"is_removed", member.role != contest::Role::contestant},
                         {"organization", affiliations.organization_name(team)},
                         {"groups", join(affiliations.group_names(team), "; ")},
                         {"logins", join(listed.logins(), ", ")}};
  };
  return admin_page_response(
      visit, "teams", address::teams,
      {{"teams", views::list_of(pager.shown(teams), row)},
       {"count", teams.size()},
       {"pages", pager.pages},
       {"action", address_in(visit, address::teams)},
       {"import", address_in(visit, address::team_import)},
       {"logins_page",
        visit.is_admin() && !teams.empty() ? address_in(visit, address::team_logins) : ""},
       {"fields", team_fields(visit, nullptr)},
       {"refusal", reason_for(refusal)}});
}

http::Response try_adding_team(Visit& visit) {
  const db::TeamDraft draft = team_sent(visit, nullptr);
  // The same form sent twice makes one team, but strangers never join a team because of its name.
  if (const auto old = db::find_team(visit.database(), visit.contest().id, draft.name)) {
    for (const contest::Id user : draft.members) {
      const auto access = db::find_access(visit.database(), visit.contest().slug, user);
      if (!access || access->participant != old->id)
        throw bad_request("There is already a team with this name. Add members on its own page.");
    }
  }
  save_team(visit, draft);
  return redirect_to(address_in(visit, address::teams));
}

}  // namespace

http::Response teams_page(Visit& visit) { return teams_form(visit, std::nullopt); }

http::Response add_team(Visit& visit) { return or_form_again(visit, try_adding_team, teams_form); }

}  // namespace arbitro::web
